import { generateKeyBetween } from 'fractional-indexing';
import { BATCH } from './tasks.mjs';

const YEAR_SECONDS = 365 * 24 * 3600;
const TIME_OR_NUMBER = /(\d{4}-\d\d-\d\dT[\d:.]+Z|\d+)/;

/** Every row of each table that the server writes itself. Triggers fill the others, as they will in the copies. */
export function readRows(db) {
  const triggers = db.prepare("select sql from sqlite_master where type = 'trigger'").all();
  const bodies = triggers.map(({ sql }) => sql.slice(sql.search(/\bbegin\b/i))).join();
  const names = db
    .prepare("select name from pragma_table_list where schema = 'main' and type = 'table'")
    .all()
    .map(({ name }) => name)
    .filter((name) => !name.startsWith('sqlite_'))
    .filter((name) => !new RegExp(`\\binto\\s+"?${name}\\b`, 'i').test(bodies));
  const created = db.prepare('select name from sqlite_master order by rowid').all();
  const inOrder = created.map(({ name }) => name).filter((name) => names.includes(name));
  return new Map(inOrder.map((name) => [name, db.prepare(`select * from "${name}" not indexed`).all()]));
}

/**
 * Fills a store with `batches` batches, spread over the past year. `states` are the rows of another store before,
 * between and after two real batches. A number that differs between those two is an id, and goes on rising by
 * that step, so no table or column has to be known here.
 */
export function multiply(db, [before, between, after], batches) {
  const clock = clockFor(between.get('events').slice(before.get('events').length), batches);
  const inserts = [...after.keys()]
    .filter((table) => after.get(table).length > before.get(table).length)
    .map((table) => {
      const first = added(before.get(table), between.get(table));
      const second = added(between.get(table), after.get(table));
      if (first.length !== second.length) throw new Error(`Two like batches left unlike rows in ${table}.`);
      const columns = Object.keys(first[0]);
      const rows = first.map((row, index) =>
        columns.map((column) =>
          column === 'rank' ? `:ranks ->> ${index}` : expression(row[column], second[index][column], clock),
        ),
      );
      return db.prepare(`insert into "${table}" ("${columns.join('", "')}") values (${rows.join('), (')})`);
    });

  db.exec('pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -500000');
  db.exec('pragma foreign_keys = off; begin');
  let rank = null;
  const nextRank = () => {
    rank = generateKeyBetween(rank, null);
    return rank;
  };
  for (let batch = 0; batch < batches; batch++) {
    const ranks = JSON.stringify(Array.from({ length: BATCH }, nextRank));
    for (const insert of inserts) insert.run({ batch: BigInt(batch), ranks });
  }
  db.exec(`update board set "lastEvent" = (select max(id) from events), "lastTask" = (select max(id) from tasks);
    commit; pragma journal_mode = wal`);
}

function added(before, after) {
  const old = new Set(before.map((row) => JSON.stringify(row)));
  return after.filter((row) => !old.has(JSON.stringify(row)));
}

/** SQL for a value in batch `:batch`, from what it was in the first two. */
function expression(first, second, clock) {
  if (first === second) return typeof first === 'string' ? quote(first) : String(first);
  if (typeof first === 'number') return `(${first} + :batch * ${second - first})`;
  const [ours, theirs] = [first, second].map((text) => text.split(TIME_OR_NUMBER));
  const parts = ours.map((part, index) => {
    if (part === theirs[index]) return quote(part);
    if (index % 2 === 0) throw new Error(`Two like batches differ in more than numbers: ${first}, ${second}`);
    if (part.endsWith('Z')) return clock(part);
    const width = part.startsWith('0') ? `0${part.length}` : '';
    return `printf('%${width}d', ${expression(Number(part), Number(theirs[index]))})`;
  });
  return parts.filter((part) => part !== "''").join(' || ');
}

/** Stretches the moments that a real batch took over that batch's share of the year. */
function clockFor(events, batches) {
  const [start, end] = [events[0], events.at(-1)].map(({ at }) => Date.parse(at));
  const share = YEAR_SECONDS / batches;
  const yearAgo = Date.now() / 1000 - YEAR_SECONDS;
  return (time) => {
    const seconds = yearAgo + ((Date.parse(time) - start) / (end - start + 1)) * share;
    return `strftime('%Y-%m-%dT%H:%M:%fZ', ${seconds} + :batch * ${share}, 'unixepoch')`;
  };
}

const quote = (text) => `'${text.replaceAll("'", "''")}'`;
