import { type Expression, PostgresAdapter, type RawBuilder, sql } from 'kysely';
import type { Db } from './tables.ts';

// Expressions that the two stores spell differently.

export function secondsBetween(
  db: Db,
  from: Expression<unknown>,
  to: Expression<unknown>,
): RawBuilder<number> {
  return onPostgres(db)
    ? sql`extract(epoch from ${to}::timestamptz - ${from}::timestamptz)`
    : sql`(julianday(${to}) - julianday(${from})) * 86400`;
}

/** A string at the top level of a JSON column. */
export function jsonText(db: Db, column: string, key: string): RawBuilder<string | null> {
  const json = onPostgres(db) ? sql`${sql.ref(column)}::json` : sql.ref(column);
  return sql`(${json} ->> ${sql.lit(key)})`;
}

function onPostgres(db: Db): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
