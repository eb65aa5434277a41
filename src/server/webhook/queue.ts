import type { Db, InboxRow } from '../db/tables.ts';

/** Queues new counted Inbox items, on a board that has been served with a webhook. An item that is cleared leaves the queue. */
export async function queueAnnouncements(db: Db, items: InboxRow[]): Promise<void> {
  const counted = items.filter(({ kind }) => kind !== 'open_question');
  if (
    counted.length === 0 ||
    !(await db.selectFrom('board').select('hasWebhook').executeTakeFirstOrThrow()).hasWebhook
  )
    return;
  await db
    .insertInto('announcements')
    .values(counted.map(({ id, at }) => ({ item: id, attempts: 0, dueAt: at })))
    .execute();
}
