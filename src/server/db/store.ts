import { StartError } from '../start-error.ts';
import { openSqlite } from './sqlite.ts';
import type { Db } from './tables.ts';

/**
 * Opens a SQLite file or a PostgreSQL URL, and brings its tables up to date.
 * Where servers share the store, `announce` hears of everyone's commits until it is destroyed.
 */
export async function openStore(location: string, announce?: (lastEvent: number) => void): Promise<Db> {
  if (isPostgres(location)) return (await import('./postgres/open.ts')).openPostgres(location, announce);
  // Only the scheme is repeated, since the rest may hold a password.
  const scheme = /^\w[\w+:]+:\/\//.exec(location)?.[0];
  if (scheme)
    throw new StartError(`--db takes the path of a SQLite file or a postgres:// URL, not ${scheme}.`);
  return openSqlite(location);
}

function isPostgres(location: string): boolean {
  return /^postgres(ql)?:/i.test(location);
}
