import type { Db } from './tables.ts';

/** Counts that the store's triggers keep, so that reading one costs the same on a board of any size. */
export async function tally(
  db: Db,
  name: 'holderColumn' | 'statusColumn' | 'gap',
): Promise<Map<string | null, number>> {
  const rows = await db.selectFrom('tallies').select(['key', 'count']).where('name', '=', name).execute();
  return new Map(rows.map(({ key, count }) => [key, count]));
}

/** How many Inbox items there are of each kind, for one person or for everyone. */
export async function inboxTally(db: Db, person: string | undefined): Promise<Record<string, number>> {
  const rows = await db
    .selectFrom('tallies')
    .select(['key', 'count'])
    .where('name', person ? '=' : 'like', `inbox ${person ?? '%'}`)
    .where('count', '>', 0)
    .execute();
  const kinds: Record<string, number> = {};
  for (const { key, count } of rows) kinds[key] = (kinds[key] ?? 0) + count;
  return kinds;
}
