import { verdictOf } from '../../domain/evidence/weigh-note.ts';
import { UNASSIGNED } from '../../domain/member.ts';
import { isClosed } from '../../domain/task.ts';
import { isGap, noteStates } from '../../domain/transfer/note-state.ts';
import { holderActed, stintsOf } from '../../domain/transfer/stints.ts';
import { latestNoteOf } from '../comments/queries.ts';
import { flag, type TaskRow } from '../db/tables.ts';
import { contradictionsOf } from '../executions/contradictions.ts';
import { noteReader } from '../executions/evidence.ts';
import { lastExecutionOf } from '../executions/execution-row.ts';
import { executionId, taskId } from '../ids.ts';
import { syncInbox } from '../inbox/sync.ts';
import { operationsIn } from '../operations/queries.ts';
import { latestPacketOf } from '../packets/distrust.ts';
import { loadHistory, saveNoteStates } from '../transfers/history.ts';
import type { Write } from '../write.ts';
import { type Digest, readDigest, updateTask } from './task-row.ts';

/**
 * Recomputes everything that is derived from a task's history: its transfers' note states, its card and its
 * Inbox items. Every action ends with it. `quietly` is for a change that was not made to this task, and
 * `routine` for one that is no news to a reader.
 */
export async function refreshTask(
  write: Write,
  task: TaskRow,
  { quietly = false, routine = false } = {},
): Promise<void> {
  const { db } = write;
  const open = !isClosed(task.status);
  const history = await loadHistory(db, task.id);
  const states = noteStates(history);
  await saveNoteStates(db, history, states);

  const gaps = history.transfers.flatMap((transfer) => {
    const note = states.get(transfer.id);
    return open && note && isGap(note) ? [{ transfer, state: note.state, work: note.workAfter }] : [];
  });
  const worstGap = gaps.findLast(({ state }) => state === 'missing') ?? gaps.at(-1);

  const questions = await db
    .selectFrom('questions')
    .select(['id', 'position', 'kind', 'author', 'to', 'summary', 'createdAt', 'leftToNextAgent'])
    .where('task', '=', task.id)
    .where('state', '=', 'open')
    .orderBy('position')
    .execute();
  const waitingOn = questions.flatMap(({ id, kind, summary, createdAt }) =>
    kind === 'open_question' ? [] : [{ id, kind, summary, askedAt: createdAt }],
  );

  const blockers = await db
    .selectFrom('blockers')
    .innerJoin('tasks', 'tasks.id', 'blockers.blocker')
    .leftJoin('workspaces', 'workspaces.task', 'blockers.blocker')
    .select(['tasks.id', 'tasks.status', 'workspaces.merged'])
    .where('blockers.task', '=', task.id)
    .orderBy('blockers.blocker')
    .execute();

  const latestNote = await latestNoteOf(db, task.id);
  const lastRun = history.executions.length > 0 ? await lastExecutionOf(db, task.id) : undefined;
  const readNote = noteReader(db);
  const weighed = lastRun && latestNote && (await readNote(latestNote));
  const uncertain = await operationsIn(db, task.id, ['uncertain']);

  const packet = latestNote && (await latestPacketOf(db, task.id))?.packet;
  const [deadline = null] = open ? [task.dueAt, packet?.deadline].flatMap((time) => time ?? []).sort() : [];

  const stint = task.assignee === null ? undefined : stintsOf(history).at(-1);
  const heldByPerson = stint?.opening.toKind === 'person';
  const ranToItsEnd =
    lastRun?.stint === stint?.opening.id &&
    (lastRun?.state === 'succeeded' || lastRun?.state === 'stopped') &&
    (lastRun.endedEvent ?? 0) > task.statusEvent;
  const awaitsReview =
    task.status === 'in_review' && (heldByPerson || task.statusBy === task.assignee || ranToItsEnd);

  const { lastChange } = readDigest(task);
  const digest: Digest = {
    blockedBy: blockers.map(({ id }) => taskId.format(id)),
    openBlockers: blockers.filter(({ status }) => !isClosed(status)).map(({ id }) => taskId.format(id)),
    unmergedBlockers: blockers
      .filter(({ status, merged }) => status === 'done' && merged === 0)
      .map(({ id }) => taskId.format(id)),
    question: waitingOn[0] ? { ...waitingOn[0], count: waitingOn.length } : null,
    gapFrom: worstGap?.transfer.from ?? null,
    gapWork: worstGap?.work ?? 0,
    nextStep: latestNote?.nextStep ?? null,
    verdict: weighed ? verdictOf(weighed, await contradictionsOf(db, task.id, readNote)) : null,
    uncertainOperations: uncertain.length,
    running:
      lastRun?.state === 'live'
        ? { execution: executionId.format(lastRun.id), agent: lastRun.agent, since: lastRun.startedAt }
        : null,
    heldSince: stint?.opening.moment.at ?? null,
    pickedUp: stint !== undefined && holderActed(stint),
    awaitsReview,
    lastChange: quietly || routine ? lastChange : changeAfter(lastChange, write),
  };
  await updateTask(write, task, {
    statusColumn: waitingOn.length > 0 ? 'waiting' : task.status,
    holderColumn: open ? (task.assignee ?? UNASSIGNED) : null,
    gap: worstGap?.state ?? null,
    deadline,
    overdue: flag(deadline !== null && deadline <= write.now),
    digest: JSON.stringify(digest),
    updatedAt: quietly ? task.updatedAt : write.now,
  });
  await syncInbox(db, task, {
    questions: questions.filter((question) => !question.leftToNextAgent),
    uncertain,
    gaps: gaps.map(({ transfer }) => transfer),
    review: awaitsReview ? stint : undefined,
  });
}

function changeAfter(last: Digest['lastChange'], { actor, now }: Write): Digest['lastChange'] {
  const othersAt = last?.by === actor.handle ? last.othersAt : last?.at;
  return { by: actor.handle, at: now, othersAt: othersAt ?? null };
}
