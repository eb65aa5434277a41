import { type Kysely, type RawBuilder, sql } from 'kysely';

/** `bytewise` is the store's type for text that must sort by its bytes, whatever the locale. */
export async function createBoard(db: Kysely<unknown>, bytewise: RawBuilder<unknown>): Promise<void> {
  const task = sql`task integer not null references tasks (id) on delete cascade`;
  const statements = [
    sql`create table board (
      "lastEvent" integer not null, "lastTask" integer not null, "parserVersion" integer not null)`,
    sql`insert into board values (0, 0, 0)`,

    sql`create table members (
      handle text primary key, position integer not null, kind text not null, name text not null,
      runtime text, model text, account text, retired integer not null, sample integer not null,
      "createdAt" text not null, instructions text not null)`,

    // Long text comes last in each table, because SQLite reads a row from its start.
    sql`create table tasks (
      id integer primary key, status text not null, assignee text references members (handle),
      responsible text not null references members (handle), creator text not null, priority text not null,
      "statusColumn" text not null, "holderColumn" text, gap text, rank ${bytewise} not null unique,
      version integer not null, sample integer not null, stint integer not null,
      "createdEvent" integer not null, "createdAt" text not null, "updatedAt" text not null,
      "statusEvent" integer not null, "statusAt" text not null, "statusBy" text not null,
      "dueAt" text, "notBefore" text, ref text, repo text, branch text, title text not null,
      labels text not null, digest text not null, "descriptionBy" text not null, description text not null)`,
    sql`create index tasks_by_holder on tasks ("holderColumn", rank)`,
    sql`create index tasks_by_status on tasks ("statusColumn", rank)`,
    sql`create index tasks_by_status_time on tasks ("statusColumn", "statusEvent")`,
    sql`create index tasks_with_gaps on tasks (gap) where gap is not null`,
    sql`create index tasks_of_sample on tasks (sample) where sample = 1`,

    sql`create table labels (${task}, key ${bytewise} not null, label ${bytewise} not null, primary key (task, key))`,
    sql`create index labels_by_key on labels (key, task)`,

    sql`create table blockers (
      ${task}, blocker integer not null references tasks (id) on delete cascade, primary key (task, blocker))`,
    sql`create index blockers_by_blocker on blockers (blocker)`,

    sql`create table events (
      id integer primary key, type text not null, task integer, actor text not null, at text not null,
      data text not null)`,
    sql`create index events_by_task on events (task, id)`,

    sql`create table comments (
      id integer primary key, ${task}, author text not null, "createdAt" text not null,
      "postedAs" text not null, stint integer, "plainServes" integer not null, "onBehalfOf" text,
      "isHandoff" integer not null, "isNote" integer not null, absent text, "nextStep" text, handoff text,
      body text not null)`,
    sql`create index comments_by_task on comments (task, id)`,
    sql`create index handoffs_by_task on comments (task, id) where "isHandoff" = 1`,
    sql`create index notes_by_stint on comments (stint, id) where "isNote" = 1`,

    sql`create table transfers (
      id integer primary key, ${task}, "from" text, "to" text, "by" text not null, at text not null,
      "statusBefore" text not null, "statusAfter" text not null, "statusChanged" integer not null,
      state text not null, changes text not null, "noteRequest" text, note text not null, waiver text)`,
    sql`create index transfers_by_task on transfers (task, id)`,

    sql`create table acts (
      ${task}, stint integer not null, member text not null, at text not null,
      primary key (task, stint, member))`,

    sql`create table questions (
      id text primary key, position ${bytewise} not null, ${task}, comment integer not null, item text,
      kind text not null, state text not null, author text not null, "to" text,
      "leftToNextAgent" integer not null, "createdAt" text not null, "resolvedAt" text, "resolvedBy" text,
      "answerComment" integer, approved integer, verified integer not null, "deliveredAt" text,
      summary text not null, choices text not null, body text not null, answer text)`,
    sql`create index questions_by_task on questions (task, state, position)`,
    sql`create index questions_by_state on questions (state, position)`,
    sql`create index questions_by_comment on questions (comment)`,
    sql`create index questions_by_answer on questions ("answerComment")`,

    sql`create table pins (
      id integer primary key, ${task}, comment integer not null, item text, "by" text not null,
      at text not null, "removedAt" text, text text not null)`,
    sql`create index pins_by_task on pins (task, id)`,

    sql`create table inbox (
      id text primary key, position ${bytewise} not null, kind text not null, ${task},
      person text not null, "from" text, at text not null)`,
    sql`create index inbox_by_task on inbox (task)`,
    sql`create index inbox_in_order on inbox (position)`,
    sql`create index inbox_by_person on inbox (person, position, kind)`,

    sql`create table "searchTexts" (id integer primary key, ${task}, text text not null)`,
    sql`create index search_texts_by_task on "searchTexts" (task)`,

    sql`create table "idempotencyKeys" (
      actor text not null, key text not null, request text not null,
      task integer references tasks (id) on delete cascade, status integer not null, at text not null,
      answer text not null, primary key (actor, key))`,
    sql`create index idempotency_keys_by_task on "idempotencyKeys" (task)`,
  ];
  for (const statement of statements) await statement.execute(db);
}
