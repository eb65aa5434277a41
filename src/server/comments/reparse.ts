import { setImmediate } from 'node:timers/promises';
import type { Handoff } from '../../domain/note/handoff.ts';
import { PARSER_VERSION } from '../../domain/note/parse-note.ts';
import { readComment } from '../../domain/packet/read-comment.ts';
import type { CommentRow } from '../db/tables.ts';
import { proveChecks } from '../insights/prove-checks.ts';
import { liftOpenQuestions, withdrawOpenQuestions } from '../questions/lift.ts';
import { refreshTask } from '../tasks/refresh-task.ts';
import { taskAt } from '../tasks/task-row.ts';
import type { Write } from '../write.ts';
import { parsedColumns } from './comment-row.ts';

/** A note's text is the truth, so when the parser has changed every note is read again. */
export async function reparseNotes(write: Write): Promise<void> {
  const { parserVersion } = await write.db
    .selectFrom('board')
    .select('parserVersion')
    .executeTakeFirstOrThrow();
  if (parserVersion === PARSER_VERSION) return;
  for (const { task } of await write.db.selectFrom('comments').select('task').distinct().execute()) {
    await reparseTask(write, task);
    // The driver frees its memory only between turns of the event loop.
    await setImmediate();
  }
  await write.db.updateTable('board').set({ parserVersion: PARSER_VERSION }).execute();
}

async function reparseTask(write: Write, id: number): Promise<void> {
  const task = await taskAt(write.db, id);
  const rows = await write.db
    .selectFrom('comments')
    .selectAll()
    .where('task', '=', id)
    .where('postedAs', 'in', ['comment', 'handoff'])
    .orderBy('id')
    .execute();
  const read = rows.map((row) => ({
    row,
    handoff: readAgain(row),
  }));
  for (const { row, handoff } of read) {
    const columns = parsedColumns(row, handoff);
    if (columns.handoff !== row.handoff || columns.checks !== row.checks)
      await write.db.updateTable('comments').set(columns).where('id', '=', row.id).execute();
  }
  await proveChecks(write.db, id);
  const asking = read.findLast(({ handoff }) => handoff?.fields.openQuestions);
  if (asking?.handoff) await liftOpenQuestions(write, task, asking.row, asking.handoff);
  else await withdrawOpenQuestions(write, task);
  await refreshTask(write, task, { quietly: true });
}

/** Whether a packet could be trusted was settled, and acted on, when it was posted. */
export function readAgain({ body, postedAs, distrust }: CommentRow): Handoff | null {
  const note = readComment(body, { postedAsHandoff: postedAs === 'handoff' });
  return note?.packet && distrust
    ? { ...note, packet: { ...note.packet, problems: JSON.parse(distrust) } }
    : note;
}
