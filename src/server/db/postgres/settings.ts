import pg from 'pg';
import { StartError } from '../../start-error.ts';

export const TURN_MILLISECONDS = 30_000;

/** A parameter of the URL overrides the setting of the same name. */
export function settingsFor(url: string): pg.PoolConfig {
  const types = new pg.TypeOverrides();
  // Counts and sums would come as text, which SQLite's do not.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return {
    connectionString: url,
    types,
    fallback_application_name: 'tasuki',
    max: 10,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // The database ends the write of a server that has stalled, which frees the board for the others.
    idle_in_transaction_session_timeout: 10_000,
    lock_timeout: TURN_MILLISECONDS,
    // A host that vanishes closes no connection.
    query_timeout: 2 * TURN_MILLISECONDS,
  };
}

/** Names the database for a message, without its password. */
export function describeDatabase(url: string): string {
  // A bare / ? or # in a password would make the rest of it pass for the database's name.
  if (/^\w+:\/\/[^/?#]*([/?][^@#]*)?$/.test(url)) {
    try {
      const { database, host, port } = new pg.Client({ connectionString: url });
      return `the PostgreSQL database "${database}" at ${host}:${port}`;
    } catch (error) {
      const { path, code } = error as NodeJS.ErrnoException;
      if (path) throw new StartError(`Cannot read ${path}, which the URL in --db names (${code}).`);
    }
  }
  throw new StartError(
    'The URL in --db is not of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE. Percent-encode any of @ / ? # % inside a part.',
  );
}
