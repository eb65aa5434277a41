import type { SqliteDatabase, SqliteStatement } from 'kysely';
import Database from 'libsql';

const CACHED_STATEMENTS = 500;

/** libsql as Kysely expects it, with prepared statements reused. */
export function connectSqlite(file: string): SqliteDatabase {
  const database = new Database(file);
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
    close: () => database.close(),
    prepare: (sql) => {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

// Binding a boolean aborts the whole process.
function bindable(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));
}
