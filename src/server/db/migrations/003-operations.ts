import { type Kysely, sql } from 'kysely';

export async function addOperations(db: Kysely<unknown>): Promise<void> {
  const task = sql`task integer not null references tasks (id) on delete cascade`;
  const statements = [
    sql`alter table tasks add column deadline text`,
    sql`alter table tasks add column overdue integer not null default 0`,
    sql`create index tasks_by_deadline on tasks (overdue, deadline) where deadline is not null`,
    sql`alter table comments add column distrust text`,

    sql`create table authorities (${task} primary key, authority text not null)`,

    sql`create table operations (
      id integer primary key, ${task}, state text not null, claimant text not null, stint integer,
      question text, approved integer not null, another integer not null, "claimedEvent" integer,
      "claimedAt" text, "createdAt" text not null, "changedAt" text not null, "changedBy" text not null,
      action text not null, key text not null, summary text not null, receipt text)`,
    sql`create index operations_by_task on operations (task, id)`,
    sql`create index operations_by_state on operations (state, "claimedAt")`,
    sql`create index operations_by_key on operations (key, id)`,
    sql`create unique index one_claim_of_a_key on operations (key) where state <> 'failed'`,

    sql`create table facts (
      comment integer not null references comments (id) on delete cascade, id text not null, ${task},
      state text not null, "expiresAt" text, "checkedBy" text, "checkedAt" text, evidence text,
      primary key (comment, id))`,
    sql`create index facts_by_expiry on facts (state, "expiresAt")`,
    sql`create index facts_by_task on facts (task)`,
  ];
  for (const statement of statements) await statement.execute(db);
}
