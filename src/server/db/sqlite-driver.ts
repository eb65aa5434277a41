import { pathToFileURL } from 'node:url';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import Database from 'libsql';

const CACHED_STATEMENTS = 500;

/** libsql as Kysely expects it, with prepared statements reused. */
export function connectSqlite(file: string, { readOnly = false } = {}): SqliteDatabase {
  // libsql ignores its own readonly option.
  const database = new Database(readOnly ? `${pathToFileURL(file)}?mode=ro` : file);
  const statements = new Map<string, SqliteStatement>();

  const prepare = (sql: string): SqliteStatement => {
    const statement = database.prepare(sql);
    return {
      reader: statement.reader,
      all: (parameters) => statement.all(bindable(parameters)),
      run: (parameters) => statement.run(bindable(parameters)),
      iterate: (parameters) => statement.iterate(bindable(parameters)),
    };
  };

  return {
    get inTransaction() {
      return database.inTransaction;
    },
    close: () => {
      if (!readOnly) mergeLog(database);
      database.close();
    },
    prepare: (sql) => {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** libsql stays open until its statements are collected, so an exit would leave the newest writes outside the file. */
function mergeLog(database: Database.Database): void {
  try {
    database.exec('pragma wal_checkpoint(truncate)');
  } catch {
    // Nothing is lost: the next start reads the log.
  }
}

// Binding a boolean aborts the whole process.
function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));
}
