import type { TaskRow } from '../db/tables.ts';
import type { Write } from '../write.ts';

/** Keeps an event for those of these members who are agents, until their next tool result. */
export async function tell(
  write: Write,
  task: Pick<TaskRow, 'id'>,
  event: number,
  members: (string | null | undefined)[],
): Promise<void> {
  const others = members.filter(
    (handle): handle is string => Boolean(handle) && handle !== write.actor.handle,
  );
  if (others.length === 0) return;
  const agents = await write.db
    .selectFrom('members')
    .select('handle')
    .where('handle', 'in', others)
    .where('kind', '=', 'agent')
    .execute();
  if (agents.length === 0) return;
  await write.db
    .insertInto('messages')
    .values(agents.map(({ handle }) => ({ event, task: task.id, member: handle })))
    .execute();
}

/** The actor knows of the event now, so it is not told again, and no other run need follow a live one for it. */
export async function markTold({ db, actor }: Write, task: number, event: number): Promise<void> {
  await db.deleteFrom('messages').where('member', '=', actor.handle).where('event', '=', event).execute();
  await db
    .deleteFrom('triggers')
    .where('task', '=', task)
    .where('event', '=', event)
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('executions')
          .innerJoin('tasks', 'tasks.id', 'executions.task')
          .select('executions.id')
          .where('executions.task', '=', task)
          .where('state', '=', 'live')
          .where('agent', '=', actor.handle)
          .where('assignee', '=', actor.handle),
      ),
    )
    .execute();
}
