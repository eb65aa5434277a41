import { sql } from 'kysely';
import { isSqlite } from './kind.ts';
import type { Db } from './tables.ts';

/** Empties SQLite's log, which still holds overwritten text. PostgreSQL keeps its own until it is vacuumed. */
export async function forgetOldPages(db: Db): Promise<void> {
  if (isSqlite(db)) await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
