import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** The URL of a database in which tests may make schemas. With it, every test board is on PostgreSQL. */
export const TEST_POSTGRES = process.env.TASUKI_TEST_POSTGRES || undefined;

/** The location of an empty store, as --db takes it. It is removed when the test ends. */
export async function scratchStore() {
  if (!TEST_POSTGRES) {
    const folder = mkdtempSync(join(tmpdir(), 'tasuki-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    return join(folder, 'board.db');
  }
  const schema = `tasuki_test_${randomBytes(8).toString('hex')}`;
  await runSql(TEST_POSTGRES, `create schema ${schema}`);
  onTestFinished(() => runSql(TEST_POSTGRES, `drop schema ${schema} cascade`));
  const url = new URL(TEST_POSTGRES);
  url.searchParams.set('options', `-csearch_path=${schema}`);
  return url.href;
}

export async function runSql(url, statement) {
  const client = new (await import('pg')).default.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}
