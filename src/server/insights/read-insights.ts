import { setImmediate } from 'node:timers/promises';
import { type RawBuilder, sql } from 'kysely';
import { FIGURE_KINDS, FIGURES, type Figure } from '../../domain/figures.ts';
import type { FigureTallies, Insights, Tally } from '../../domain/schemas/insights.ts';
import type { Db } from '../db/tables.ts';
import { samplesOf } from './samples.ts';

interface Row extends Tally {
  part: 'overall' | 'series' | 'member';
  key: string;
}

export async function readInsights(db: Db, edges: string[]): Promise<Insights> {
  const insights: Partial<Insights> = {};
  for (const figure of FIGURES) {
    insights[figure] = await readFigure(db, figure, edges);
    // SQLite answers on this thread, so writes get their turn between figures.
    await setImmediate();
  }
  return insights as Insights;
}

async function readFigure(db: Db, figure: Figure, edges: string[]): Promise<FigureTallies> {
  const samples = samplesOf(db, figure, { from: edges[0] ?? '', to: edges.at(-1) ?? '' });
  const placed = sql`
    select ${stretchOf(edges, 0, edges.length - 1)} as stretch, member, amount, size from (${samples}) as samples`;
  const { rows } = await (FIGURE_KINDS[figure] === 'duration' ? medians(placed) : sums(placed)).execute(db);
  const find = (part: Row['part'], key: string): Tally =>
    toTally(rows.find((row) => row.part === part && row.key === key));
  return {
    overall: find('overall', ''),
    series: edges.slice(1).map((_, stretch) => find('series', String(stretch))),
    members: rows
      .filter(({ part }) => part === 'member')
      .map((row) => ({ member: row.key, ...toTally(row) })),
  };
}

/** PostgreSQL gives its sums as text. */
export function toTally(row: Tally | undefined): Tally {
  return { amount: Math.round(Number(row?.amount ?? 0)), size: Number(row?.size ?? 0) };
}

/** Each row of `placed`, once for every tally that it belongs to. */
const PARTS = sql`
  select 'overall' as part, '' as key, amount, size from placed
  union all select 'series', cast(stretch as text), amount, size from placed
  union all select 'member', member, amount, size from placed where member is not null`;

function sums(placed: RawBuilder<unknown>): RawBuilder<Row> {
  return sql`
    with placed as materialized (
      select stretch, member, sum(amount) as amount, sum(size) as size
      from (${placed}) as every_one group by stretch, member)
    select part, key, sum(amount) as amount, sum(size) as size
    from (${PARTS}) as parts group by part, key order by key`;
}

function medians(placed: RawBuilder<unknown>): RawBuilder<Row> {
  return sql`
    with placed as materialized (${placed}),
    ranked as (
      select part, key, amount, row_number() over (partition by part, key order by amount) as place,
        count(*) over (partition by part, key) as size
      from (${PARTS}) as parts)
    select part, key, avg(amount) as amount, max(size) as size
    from ranked where place * 2 between size and size + 2 group by part, key order by key`;
}

/** The number of the stretch that `at` lies in, found by halving. */
function stretchOf(edges: string[], first: number, end: number): RawBuilder<unknown> {
  if (end - first === 1) return sql.lit(first);
  const middle = Math.floor((first + end) / 2);
  return sql`case when at < ${edges[middle]}
    then ${stretchOf(edges, first, middle)} else ${stretchOf(edges, middle, end)} end`;
}
