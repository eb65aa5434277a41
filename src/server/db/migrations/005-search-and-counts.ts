import { type Kysely, SqliteAdapter, sql } from 'kysely';

/** For each table, what its rows are counted under: pairs of SQL for a name and a key, where `$` is the row. */
const COUNTED = {
  tasks: {
    columns: '"holderColumn", "statusColumn", gap',
    tallies: [
      [`'holderColumn'`, `$."holderColumn"`],
      [`'statusColumn'`, `$."statusColumn"`],
      [`'gap'`, '$.gap'],
    ],
  },
  inbox: { columns: 'person, kind', tallies: [[`'inbox ' || $.person`, '$.kind']] },
};

/** Triggers keep both up, so that they hold through imports and deletions as well. */
export async function addSearchAndCounts(db: Kysely<unknown>): Promise<void> {
  const sqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  const statements = [
    'create table tallies (name text not null, key text not null, count integer not null, primary key (name, key))',
    ...Object.entries(COUNTED).flatMap(([table, counted]) => countStatements(table, counted, sqlite)),
    ...(sqlite ? SQLITE_SEARCH : [POSTGRES_SEARCH]),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

function countStatements(
  table: string,
  { columns, tallies }: (typeof COUNTED)['tasks'],
  sqlite: boolean,
): string[] {
  const add = (row: 'old' | 'new'): string =>
    tallies
      .map(([name, key]) =>
        `insert into tallies select ${name}, ${key}, ${row === 'new' ? 1 : -1} where ${key} is not null
         on conflict (name, key) do update set count = tallies.count + excluded.count;`.replaceAll('$', row),
      )
      .join('\n');
  const of = (row: string): string => `(${columns.split(', ').map((column) => `${row}.${column}`)})`;
  const triggers = [
    ['added', 'insert', '', add('new')],
    ['removed', 'delete', '', add('old')],
    [
      'changed',
      `update of ${columns}`,
      `when (${of('old')} is distinct from ${of('new')})`,
      add('old') + add('new'),
    ],
  ];
  return [
    ...tallies.map(([name, key]) =>
      `insert into tallies select ${name}, ${key}, count(*) from ${table} where ${key} is not null group by 1, 2`.replaceAll(
        '$',
        table,
      ),
    ),
    ...triggers.flatMap(([suffix, event, when, body]) => {
      const name = `count_${table}_${suffix}`;
      const head = `create trigger ${name} after ${event} on ${table} for each row ${when}`;
      return sqlite
        ? [`${head} begin ${body} end`]
        : [
            `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
            `${head} execute function ${name}()`,
          ];
    }),
  ];
}

// Without positions the index is a fraction of the size. It only narrows a search, which LIKE then decides.
const SQLITE_SEARCH = [
  `create virtual table "searchIndex" using fts5 (
    text, content = 'searchTexts', content_rowid = 'id', tokenize = 'trigram case_sensitive 1',
    detail = none, columnsize = 0)`,
  `insert into "searchIndex" ("searchIndex") values ('rebuild')`,
  `create trigger index_text_added after insert on "searchTexts" begin
    insert into "searchIndex" (rowid, text) values (new.id, new.text); end`,
  `create trigger index_text_removed after delete on "searchTexts" begin
    insert into "searchIndex" ("searchIndex", rowid, text) values ('delete', old.id, old.text); end`,
  `create trigger index_text_changed after update of text on "searchTexts" when old.text <> new.text begin
    insert into "searchIndex" ("searchIndex", rowid, text) values ('delete', old.id, old.text);
    insert into "searchIndex" (rowid, text) values (new.id, new.text); end`,
];

// Where the user may not add the extension, search gives the same results by a scan.
const POSTGRES_SEARCH = `do $$ begin
  create extension if not exists pg_trgm schema public;
  execute format('create index search_texts_by_trigram on "searchTexts" using gin (text %s.gin_trgm_ops)',
    (select extnamespace::regnamespace from pg_extension where extname = 'pg_trgm'));
exception when insufficient_privilege or feature_not_supported or undefined_file or invalid_schema_name or unique_violation then null;
end $$`;
