import { type Kysely, sql } from 'kysely';

export async function addInsights(db: Kysely<unknown>): Promise<void> {
  const statements = [
    sql`alter table comments add column checks integer`,
    sql`alter table comments add column "provenChecks" integer`,
    sql`alter table comments add column "doneSteps" integer`,
    sql`alter table comments add column "provenSteps" integer`,
    sql`alter table comments add column adrift integer`,
    // It holds all that Insights reads, as these columns lie behind a comment's long text.
    sql`create index handoffs_by_time on comments
      ("createdAt", task, author, checks, "provenChecks", "doneSteps", "provenSteps", adrift)
      where checks is not null`,
    sql`create index transfers_by_time on transfers (at)`,
    sql`create index answers_by_time on questions ("resolvedAt") where "answerComment" is not null`,
    // SQLite matches a query's term to one side of an "or", but not to one member of an "in".
    sql`create index counted_events on events (type, at)
      where type = 'task.moved' or type = 'operation.changed' or type = 'operation.refused'
        or type = 'fact.expired' or type = 'fact.checked'`,
    // Has every note read again, which fills the new columns.
    sql`update board set "parserVersion" = 0`,
  ];
  for (const statement of statements) await statement.execute(db);
}
