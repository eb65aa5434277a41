import { UNASSIGNED } from '../../domain/member.ts';
import { isClosed } from '../../domain/task.ts';
import { isGap, noteStates } from '../../domain/transfer/note-state.ts';
import { holderActed, stintsOf } from '../../domain/transfer/stints.ts';
import type { TaskRow } from '../db/tables.ts';
import { taskId } from '../ids.ts';
import { syncInbox } from '../inbox/sync.ts';
import { loadHistory, saveNoteStates } from '../transfers/history.ts';
import type { Write } from '../write.ts';
import { type Digest, updateTask } from './task-row.ts';

/**
 * Recomputes everything that is derived from a task's history: its transfers' note states, its card and its
 * Inbox items. Every action ends with it. `quietly` is for a change that was not made to this task.
 */
export async function refreshTask(write: Write, task: TaskRow, { quietly = false } = {}): Promise<void> {
  const { db } = write;
  const open = !isClosed(task.status);
  const history = await loadHistory(db, task.id);
  const states = noteStates(history);
  await saveNoteStates(db, history, states);

  const gaps = history.transfers.flatMap((transfer) => {
    const note = states.get(transfer.id);
    return open && note && isGap(note) ? [{ transfer, state: note.state }] : [];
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
    .select(['tasks.id', 'tasks.status'])
    .where('blockers.task', '=', task.id)
    .orderBy('blockers.blocker')
    .execute();

  const latestNote = await db
    .selectFrom('comments')
    .select('nextStep')
    .where('task', '=', task.id)
    .where((eb) => eb('isHandoff', '=', eb.lit(1)))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();

  const stint = task.assignee === null ? undefined : stintsOf(history).at(-1);
  const heldByPerson = stint?.opening.toKind === 'person';
  const awaitsReview = task.status === 'in_review' && (heldByPerson || task.statusBy === task.assignee);

  const digest: Digest = {
    blockedBy: blockers.map(({ id }) => taskId.format(id)),
    openBlockers: blockers.filter(({ status }) => !isClosed(status)).map(({ id }) => taskId.format(id)),
    question: waitingOn[0] ? { ...waitingOn[0], count: waitingOn.length } : null,
    gapFrom: worstGap?.transfer.from ?? null,
    nextStep: latestNote?.nextStep ?? null,
    heldSince: stint?.opening.moment.at ?? null,
    pickedUp: stint !== undefined && holderActed(stint),
    awaitsReview,
  };
  await updateTask(write, task, {
    statusColumn: waitingOn.length > 0 ? 'waiting' : task.status,
    holderColumn: open ? (task.assignee ?? UNASSIGNED) : null,
    gap: worstGap?.state ?? null,
    digest: JSON.stringify(digest),
    updatedAt: quietly ? task.updatedAt : write.now,
  });
  await syncInbox(db, task, {
    questions: questions.filter((question) => !question.leftToNextAgent),
    gaps: gaps.map(({ transfer }) => transfer),
    review: awaitsReview ? stint : undefined,
  });
}
