import type { NewTransfer, Transfer } from '../../domain/schemas/transfer.ts';
import type { Status } from '../../domain/task.ts';
import { wasReturned } from '../../domain/transfer/note-state.ts';
import { type Stint, stintsOf } from '../../domain/transfer/stints.ts';
import { addComment } from '../comments/add-comment.ts';
import type { MemberRow, TaskRow } from '../db/tables.ts';
import { liveExecutionOf, requireNotPassedOn } from '../executions/execution-row.ts';
import { taskId, transferId } from '../ids.ts';
import { activeMember, knownMember } from '../members/queries.ts';
import { tell } from '../messages/tell.ts';
import { Refusal } from '../refusal.ts';
import { escalateIfUnattended } from '../runners/after-run.ts';
import { clearTriggers, trigger, waitOutUndo } from '../runners/triggers.ts';
import { refreshTask } from '../tasks/refresh-task.ts';
import { requireOpen } from '../tasks/task-row.ts';
import type { Write } from '../write.ts';
import { changeHands } from './change-hands.ts';
import { foreseer } from './foresee.ts';
import { loadHistory } from './history.ts';
import { toTransfer, transferAt } from './queries.ts';

/** Longer than the offer of Undo, which stays while the pointer rests on it. */
const UNDO_MILLISECONDS = 60_000;

export async function transferTask(write: Write, task: TaskRow, input: NewTransfer): Promise<Transfer> {
  const to = input.to === null ? null : await receiverOf(write, task, input.to, input.status);
  if (input.from) await knownMember(write.db, input.from, 'from');
  requireOpen(task, 'reassign it');
  await requireNotPassedOn(write, task, 'reassign it');
  const held = `${taskId.format(task.id)} is held by ${task.assignee ?? 'nobody'}`;
  if (input.from !== undefined && input.from !== task.assignee) {
    throw new Refusal(
      409,
      'holder_changed',
      `${held}, not by ${input.from ?? 'nobody'}. Look at it again first.`,
    );
  }
  if (input.to === task.assignee)
    throw new Refusal(409, 'already_holder', `${held} already. Name another holder.`);

  const note = input.note?.trim()
    ? await addComment(write, task, { body: input.note }, { withTransfer: true })
    : undefined;
  const ended = stintsOf(await loadHistory(write.db, task.id)).at(-1);
  const id = await changeHands(write, task, to, input.status ?? task.status);
  const transfer = toTransfer(await transferAt(write.db, id));
  await triggerReceiver(write, task, transfer, ended);
  const live = await liveExecutionOf(write.db, task.id);
  await tell(write, task, id, [live?.agent]);
  if (write.actor.kind === 'agent' && !live) await escalateIfUnattended(write, task);
  if (write.actor.kind === 'person' && !note && !input.status) await waitOutUndo(write, task, id);
  await refreshTask(write, task);
  return { ...transfer, notice: note?.notice };
}

/** A retired member gets no task, except straight back, which is what Undo does. */
async function receiverOf(write: Write, task: TaskRow, handle: string, status?: Status): Promise<MemberRow> {
  const member = await knownMember(write.db, handle, 'to');
  if (!member.retired) return member;
  const { note } = (await foreseer(write.db, task, write.now))(member, status);
  return wasReturned(note) ? member : activeMember(write.db, handle, 'to');
}

/** Starts the new holder, unless it took the task itself or an Undo has only put things back. */
async function triggerReceiver(
  write: Write,
  task: TaskRow,
  transfer: Transfer,
  ended: Stint | undefined,
): Promise<void> {
  const sinceDrop = Date.parse(write.now) - Date.parse(ended?.opening.moment.at ?? '');
  if (ended && wasReturned(transfer.note) && sinceDrop < UNDO_MILLISECONDS) {
    await write.db
      .deleteFrom('triggers')
      .where('task', '=', task.id)
      .where('event', '=', ended.opening.id)
      .execute();
  } else if (transfer.to === write.actor.handle) {
    await clearTriggers(write.db, task.id);
  } else {
    await trigger(write, task, 'assigned', transferId.parse(transfer.id));
  }
}
