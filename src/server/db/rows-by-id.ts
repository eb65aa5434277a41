import { sql } from 'kysely';
import type { Db, Tables } from './tables.ts';

type Keyed = { [Name in keyof Tables]: Tables[Name] extends { id: unknown } ? Name : never }[keyof Tables];

/** The rows that one page of a list refers to, in one query. */
export async function rowsById<Name extends Keyed>(
  db: Db,
  table: Name,
  ids: Tables[Name]['id'][],
): Promise<Map<Tables[Name]['id'], Tables[Name]>> {
  if (ids.length === 0) return new Map();
  const { rows } = await sql<
    Tables[Name]
  >`select * from ${sql.table(table)} where id in (${sql.join(ids)})`.execute(db);
  return new Map(rows.map((row) => [row.id, row]));
}
