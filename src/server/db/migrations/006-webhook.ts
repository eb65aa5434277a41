import { type Kysely, sql } from 'kysely';

export async function addWebhook(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`alter table board add column "hasWebhook" integer not null default 0`,
    sql`create table announcements (
      item text primary key references inbox (id) on delete cascade,
      attempts integer not null, "dueAt" text not null)`,
    sql`create index announcements_by_time on announcements ("dueAt")`,
  ];
  for (const statement of statements) await statement.execute(db);
}
