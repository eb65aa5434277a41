import { isClosed, type Status } from '../../domain/task.ts';
import type { TaskRow } from '../db/tables.ts';
import { liveExecutionOf, requireNotPassedOn } from '../executions/execution-row.ts';
import { tell } from '../messages/tell.ts';
import { revokeUnclaimed } from '../operations/change-operation.ts';
import { withdrawAll } from '../questions/resolve.ts';
import { clearTriggers, trigger } from '../runners/triggers.ts';
import { recordAct } from '../transfers/history.ts';
import { record, type Write } from '../write.ts';
import { tasksBlockedBy } from './blockers.ts';
import { refreshTask } from './refresh-task.ts';
import { toSummary, updateTask } from './task-row.ts';

/** Changes the status by itself, which the transfer rules count as an act. */
export async function changeStatus(write: Write, task: TaskRow, status: Status): Promise<void> {
  if (status === task.status) return;
  await requireNotPassedOn(write, task, 'change its status');
  await recordAct(write, task);
  await write.db.updateTable('transfers').set({ statusChanged: 1 }).where('id', '=', task.stint).execute();
  await setStatus(write, task, status);
}

/** Changes the status, as a transfer may, with all that closing or reopening brings. */
export async function setStatus(write: Write, task: TaskRow, status: Status): Promise<void> {
  const from = task.status;
  if (status === from) return;
  await updateTask(write, task, {
    status,
    version: task.version + 1,
    statusEvent: await record(write, task.id, { type: 'task.moved', from, to: status }),
    statusAt: write.now,
    statusBy: write.actor.handle,
  });
  await alertHolder(write, task, from);
  if (isClosed(status) === isClosed(from)) return;
  if (isClosed(status)) {
    await withdrawAll(write, task);
    await revokeUnclaimed(write, task.id);
  }

  for (const blocked of await tasksBlockedBy(write.db, task.id)) {
    const wasBlocked = isBlocked(blocked);
    await refreshTask(write, blocked, { quietly: true });
    if (isBlocked(blocked) === wasBlocked || isClosed(blocked.status)) continue;
    await record(write, blocked.id, { type: wasBlocked ? 'task.unblocked' : 'task.blocked' });
    if (wasBlocked) await trigger(write, blocked, 'unblocked');
  }
}

async function alertHolder(write: Write, task: TaskRow, from: Status): Promise<void> {
  if (isClosed(task.status)) {
    await clearTriggers(write.db, task.id);
    await tell(write, task, task.statusEvent, [(await liveExecutionOf(write.db, task.id))?.agent]);
  } else if (task.status === 'in_review') {
    await clearTriggers(write.db, task.id, ['sent_back']);
  } else if ((from === 'in_review' || isClosed(from)) && write.actor.handle !== task.assignee) {
    await trigger(write, task, 'sent_back');
  }
}

function isBlocked(task: TaskRow): boolean {
  return toSummary(task).openBlockers.length > 0;
}
