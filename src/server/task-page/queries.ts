import { OWNER } from '../../domain/member.ts';
import type { Draft, DraftPreview, TaskPage } from '../../domain/schemas/page.ts';
import { isClosed } from '../../domain/task.ts';
import { wasReturned } from '../../domain/transfer/note-state.ts';
import { readDraft } from '../comments/draft.ts';
import { latestNoteOf, readComment } from '../comments/queries.ts';
import { rowsById } from '../db/rows-by-id.ts';
import type { Db, TaskRow } from '../db/tables.ts';
import { contradictionsOf } from '../executions/contradictions.ts';
import { lastExecutionOf } from '../executions/execution-row.ts';
import { readExecution } from '../executions/queries.ts';
import { taskId } from '../ids.ts';
import { allMembers, knownMember } from '../members/queries.ts';
import { authorityOf } from '../operations/authority.ts';
import { toOperation } from '../operations/queries.ts';
import { toQuestion } from '../questions/queries.ts';
import { withIdle } from '../runners/idle.ts';
import { tasksBlockedBy } from '../tasks/blockers.ts';
import { readTask } from '../tasks/queries.ts';
import { sendBackTarget } from '../tasks/review.ts';
import { toSummary } from '../tasks/task-row.ts';
import { allTransfers } from '../transfers/queries.ts';

export async function readTaskPage(
  db: Db,
  row: TaskRow,
  reader: string | undefined,
  now: string,
): Promise<TaskPage> {
  const task = await readTask(db, row);
  const noteRow = await latestNoteOf(db, row.id);
  const latestNote = noteRow ? await readComment(db, noteRow) : null;
  const operations = await db
    .selectFrom('operations')
    .selectAll()
    .where('task', '=', row.id)
    .orderBy('id')
    .execute();
  const lastRun = await lastExecutionOf(db, row.id);
  const waitingOn = await db
    .selectFrom('questions')
    .selectAll()
    .where('task', '=', row.id)
    .where('state', '=', 'open')
    .where('kind', '!=', 'open_question')
    .orderBy('position')
    .execute();
  const blockers = await rowsById(db, 'tasks', task.blockedBy.map(taskId.parse));
  return {
    task,
    chain: (await allTransfers(db, row.id)).filter(({ note }) => !wasReturned(note)),
    latestNote,
    contradictions: task.verdict?.contradicted ? await contradictionsOf(db, row.id) : [],
    waitingOn: waitingOn.map(toQuestion),
    blockers: [...blockers.values()].map(toSummary),
    blocking: (await tasksBlockedBy(db, row.id)).map(toSummary),
    idle: (await withIdle(db, [task], now))[0]?.idle ?? null,
    executions: lastRun?.number ?? 0,
    lastExecution: lastRun ? await readExecution(db, lastRun) : null,
    authority: await authorityOf(db, row.id),
    operations: operations.map(toOperation),
    nextOwner: await nextOwnerOf(db, row, latestNote?.handoff?.packet?.nextOwner),
    sendBackTo: row.status === 'in_review' ? await sendBackTarget(db, row, reader) : null,
  };
}

export async function previewDraft(
  db: Db,
  task: TaskRow,
  draft: Draft,
  now: string,
  reader = OWNER,
): Promise<DraftPreview> {
  const { handoff, place } = await readDraft(
    { db, now, actor: await knownMember(db, reader, 'Tasuki-Actor') },
    task,
    draft,
  );
  const serves = place && !handoff?.packet?.problems.length && (handoff || place.plainServes);
  return { handoff, covers: serves ? { holder: place.holder, repairsGap: place.repairsGap } : null };
}

/** A packet may name its next owner by handle or by name, or name a queue that is no member at all. */
async function nextOwnerOf(db: Db, task: TaskRow, named: string | null | undefined): Promise<string | null> {
  if (!named || isClosed(task.status)) return null;
  const wanted = named.replace(/^@/, '').toLowerCase();
  const members = (await allMembers(db)).filter(({ retired }) => !retired);
  const member =
    members.find(({ handle }) => handle === wanted) ??
    members.find(({ name }) => name.toLowerCase() === wanted);
  return member && member.handle !== task.assignee ? member.handle : null;
}
