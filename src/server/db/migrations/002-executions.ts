import { type Kysely, sql } from 'kysely';

export async function addExecutions(db: Kysely<unknown>): Promise<void> {
  const task = sql`task integer not null references tasks (id) on delete cascade`;
  const statements = [
    sql`alter table members add column paused text`,
    sql`alter table members add column "heardAt" text`,
    sql`alter table comments add column execution integer`,
    sql`alter table transfers add column "noteRun" integer`,
    sql`create index transfers_asked on transfers ("from") where "noteRequest" is not null and "noteRun" is null`,

    sql`create table executions (
      id integer primary key, ${task}, number integer not null, agent text not null, stint integer not null,
      state text not null, "trigger" text not null, "byRunner" integer not null, reconstructed integer not null,
      runtime text, model text, account text, "sessionId" text, "startedAt" text not null,
      "leaseSeconds" integer not null, "leaseExpiresAt" text not null, "endedAt" text, "endedBy" text,
      "endedEvent" integer, "baseCommit" text, usage text, hindrances text not null)`,
    sql`create index executions_by_task on executions (task, id)`,
    sql`create unique index one_live_execution on executions (task) where state = 'live'`,
    sql`create index executions_by_lease on executions (state, "leaseExpiresAt")`,

    sql`create table "runEvents" (
      execution integer not null references executions (id) on delete cascade, position integer not null,
      key text, type text not null, at text, event integer not null, "arrivedAt" text not null,
      "exitCode" bigint, subject text not null, details text not null,
      primary key (execution, position), unique (execution, key))`,

    sql`create table diffs (
      id text primary key, ${task}, cut integer not null, lines text not null, text text not null)`,
    sql`create index diffs_by_task on diffs (task)`,

    sql`create table messages (event integer not null, ${task}, member text not null, primary key (member, event))`,
    sql`create index messages_by_task on messages (task)`,

    sql`create table triggers (
      ${task}, event integer not null, kind text not null, "dueAt" text not null, primary key (task, event, kind))`,

    sql`create table runners (
      id text not null, agent text not null references members (handle) on delete cascade,
      "expiresAt" text not null, repos text not null, primary key (agent, id))`,

    sql`create table workspaces (
      ${task} primary key, repo text not null, branch text not null, "baseCommit" text not null,
      merged integer not null)`,
  ];
  for (const statement of statements) await statement.execute(db);
}
