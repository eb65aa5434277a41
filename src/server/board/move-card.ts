import type { Card, Move, Moved } from '../../domain/schemas/page.ts';
import { taskId } from '../ids.ts';
import { Refusal } from '../refusal.ts';
import { withIdle } from '../runners/idle.ts';
import { waitOutUndo } from '../runners/triggers.ts';
import { rankAt } from '../tasks/rank.ts';
import { refreshTask } from '../tasks/refresh-task.ts';
import { changeStatus } from '../tasks/status.ts';
import { taskAt, toSummary, updateTask } from '../tasks/task-row.ts';
import { transferTask } from '../transfers/transfer-task.ts';
import { record, type Write } from '../write.ts';

/** One drop: a new holder, status or place. It says what it saw, so that it never undoes another's change. */
export async function moveCard(write: Write, id: string, { assignee, status, place }: Move): Promise<Moved> {
  const task = await taskAt(write.db, id);
  if (status && status.from !== task.status) {
    const detail = `${task.statusBy} has moved ${taskId.format(task.id)} in the meantime. Look at it again first.`;
    throw new Refusal(409, 'status_changed', detail);
  }
  const undo: Move = {
    assignee: assignee && { from: assignee.to, to: assignee.from },
    status: status && { from: status.to, to: status.from },
    place: place && { rank: task.rank },
  };

  const card = async (): Promise<Card> => (await withIdle(write.db, [toSummary(task)], write.now))[0] as Card;

  if (place) await updateTask(write, task, { rank: await rankAt(write.db, place) });
  if (assignee) {
    const transfer = await transferTask(write, task, { ...assignee, status: status?.to });
    return { task: await card(), transfer, undo };
  }
  if (status && status.to !== task.status) {
    await changeStatus(write, task, status.to);
    await waitOutUndo(write, task, task.statusEvent);
    await refreshTask(write, task);
  } else {
    await record(write, task.id, { type: 'task.reordered' });
  }
  return { task: await card(), transfer: null, undo };
}
