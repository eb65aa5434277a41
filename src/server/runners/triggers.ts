import { LIMITS } from '../../domain/limits.ts';
import type { Trigger } from '../../domain/schemas/execution.ts';
import { isClosed } from '../../domain/task.ts';
import type { Db, TaskRow } from '../db/tables.ts';
import { leaseEnd } from '../executions/execution-row.ts';
import type { Write } from '../write.ts';

/** Stores a reason to start the task's holder, so that it is not missed while a runner is down or a run is live. */
export async function trigger(
  write: Write,
  task: TaskRow,
  kind: Trigger,
  event = write.last.event,
): Promise<void> {
  if (task.assignee === null || isClosed(task.status)) return;
  const holder = await write.db
    .selectFrom('members')
    .select('kind')
    .where('handle', '=', task.assignee)
    .executeTakeFirst();
  if (holder?.kind !== 'agent') return;
  await write.db
    .insertInto('triggers')
    .values({ task: task.id, event, kind, dueAt: write.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Holds back what a drop has triggered since `event`, for as long as the drop can be undone. */
export async function waitOutUndo(write: Write, task: TaskRow, event: number): Promise<void> {
  await write.db
    .updateTable('triggers')
    .set({ dueAt: leaseEnd(write.now, LIMITS.undoSeconds) })
    .where('task', '=', task.id)
    .where('event', '>=', event)
    .execute();
}

export async function clearTriggers(db: Db, task: number, kinds?: Trigger[]): Promise<void> {
  const all = db.deleteFrom('triggers').where('task', '=', task);
  await (kinds ? all.where('kind', 'in', kinds) : all).execute();
}
