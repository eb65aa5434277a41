import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import { scratchPostgres } from '../lib/scratch-postgres.mjs';

/** Each makes an empty store for one trial. `query` reads it directly, past the servers under test. */
export const STORES = {
  async sqlite(trial) {
    const store = {
      servers: 1,
      location: join(trial.folder(), 'board.db'),
      async placeIn(folder) {
        store.location = join(folder, 'board.db');
      },
      async query(sql) {
        const database = new Database(store.location);
        try {
          return database.prepare(sql).all();
        } finally {
          database.close();
        }
      },
    };
    return store;
  },

  async postgres(trial) {
    const database = await scratchPostgres({ durable: true });
    trial.defer(database.remove);
    const store = {
      servers: 2,
      location: database.url,
      database,
      // The tables only. With no room for its log PostgreSQL stops, which is the "restart" fault.
      async placeIn(folder) {
        database.own(folder);
        await store.query(`create tablespace small location ${pg.escapeLiteral(folder)}`);
        await store.query('alter database postgres set default_tablespace = small');
      },
      async query(sql) {
        const client = new pg.Client(database.url);
        await client.connect();
        return (await client.query(sql).finally(() => client.end())).rows;
      },
    };
    return store;
  },
};
