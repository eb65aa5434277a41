import type { NewTransfer, Transfer } from '../../domain/schemas/transfer.ts';
import type { Status } from '../../domain/task.ts';
import { addComment } from '../comments/add-comment.ts';
import type { MemberRow, TaskRow } from '../db/tables.ts';
import { taskId, transferId } from '../ids.ts';
import { activeMember, knownMember } from '../members/queries.ts';
import { Refusal } from '../refusal.ts';
import { refreshTask } from '../tasks/refresh-task.ts';
import { setStatus } from '../tasks/status.ts';
import { requireOpen, updateTask } from '../tasks/task-row.ts';
import { record, type Write } from '../write.ts';
import { foreseer } from './foresee.ts';
import { toTransfer, transferAt } from './queries.ts';

export async function transferTask(write: Write, task: TaskRow, input: NewTransfer): Promise<Transfer> {
  const to = input.to === null ? null : await activeMember(write.db, input.to, 'to');
  if (input.from) await knownMember(write.db, input.from, 'from');
  requireOpen(task, 'reassign it');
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
  const id = await changeHands(write, task, to, input.status ?? task.status);
  await refreshTask(write, task);
  return { ...toTransfer(await transferAt(write.db, id)), notice: note?.notice };
}

/** Records the transfer and begins the next stint. */
export async function changeHands(
  write: Write,
  task: TaskRow,
  receiver: MemberRow | null,
  status: Status,
): Promise<number> {
  const { to, changes, note } = (await foreseer(write.db, task, write.now))(receiver, status);
  const from = task.assignee;
  const id = await record(write, task.id, (event) => ({
    type: 'task.transferred',
    transfer: transferId.format(event),
    from,
    to,
  }));
  await write.db
    .insertInto('transfers')
    .values({
      id,
      task: task.id,
      from,
      to,
      by: write.actor.handle,
      at: write.now,
      changes: JSON.stringify(changes),
      statusBefore: task.status,
      statusAfter: status,
      statusChanged: 0,
      state: note.state,
      note: JSON.stringify(note),
    })
    .execute();
  await updateTask(write, task, { assignee: to, stint: id });
  await setStatus(write, task, status);
  return id;
}
