import { type NoteTally, tallyNote } from '../../domain/evidence/tally-note.ts';
import { absentFields } from '../../domain/note/fields.ts';
import type { Handoff } from '../../domain/note/handoff.ts';
import { summarise } from '../../domain/summary.ts';
import { type CommentRow, flag, type TaskRow } from '../db/tables.ts';
import { liveExecutionOf } from '../executions/execution-row.ts';
import { proveChecks } from '../insights/prove-checks.ts';
import { indexComment } from '../tasks/search.ts';
import { recordAct } from '../transfers/history.ts';
import type { Write } from '../write.ts';

type Written = Pick<CommentRow, 'id' | 'postedAs' | 'body'> &
  Partial<Pick<CommentRow, 'stint' | 'plainServes' | 'onBehalfOf' | 'execution'>>;

/** Stores a comment, a question or an answer, under the id of its event. */
export async function insertComment(
  write: Write,
  task: TaskRow,
  written: Written,
  handoff: Handoff | null = null,
): Promise<CommentRow> {
  const live = await liveExecutionOf(write.db, task.id);
  const execution = live?.agent === write.actor.handle ? live.id : null;
  const given = { execution, stint: null, plainServes: 0 as const, onBehalfOf: null, ...written };
  const row: CommentRow = {
    ...given,
    ...parsedColumns(given, handoff),
    task: task.id,
    author: write.actor.handle,
    createdAt: write.now,
    provenChecks: null,
  };
  await write.db.insertInto('comments').values(row).execute();
  await indexComment(write.db, row);
  if (row.checks) await proveChecks(write.db, task.id, write.now);
  await recordAct(write, task);
  return row;
}

export function parsedColumns(
  { stint, plainServes }: Pick<CommentRow, 'stint' | 'plainServes'>,
  handoff: Handoff | null,
): Pick<
  CommentRow,
  'distrust' | 'isHandoff' | 'isNote' | 'absent' | 'nextStep' | 'handoff' | keyof NoteTally
> {
  const nextStep = handoff?.fields.nextStep?.[0];
  const problems = handoff?.packet?.problems;
  const trusted = !problems?.length;
  const tally = handoff && tallyNote(handoff);
  return {
    distrust: problems ? JSON.stringify(problems) : null,
    isHandoff: flag(handoff && trusted),
    isNote: flag(stint !== null && trusted && (handoff || plainServes)),
    // A packet has a form of its own, and is not expected to hold the other six fields.
    absent: handoff && JSON.stringify(handoff.packet ? [] : absentFields(handoff.fields)),
    nextStep: nextStep ? summarise(nextStep.text) : null,
    handoff: handoff && JSON.stringify(handoff),
    checks: tally?.checks ?? null,
    doneSteps: tally?.doneSteps ?? null,
    provenSteps: tally?.provenSteps ?? null,
    adrift: tally && flag(tally.adrift),
  };
}
