import { FIGURE_KINDS, type Figure } from '../../../domain/figures.ts';
import type { Tally } from '../../../domain/schemas/insights.ts';
import { t } from '../../lib/text/t.ts';
import { isMonthly, type Period } from './period.ts';

const text = t.insights;

/** Each unit serves from this many seconds. */
const UNITS = [
  { unit: 'day', seconds: 86_400, from: 172_800, digits: 1 },
  { unit: 'hour', seconds: 3600, from: 3570, digits: 1 },
  { unit: 'minute', seconds: 60, from: 60, digits: 0 },
] as const;

/** "80%", "12 mins", "3", or "No data". */
export function formatValue(figure: Figure, { amount, size }: Tally): string {
  if (size === 0) return text.noData;
  const kind = FIGURE_KINDS[figure];
  if (kind === 'count') return t.common.number(amount);
  if (kind === 'duration') return formatSeconds(amount);
  // Rounding must not turn "nearly all" into all, or "a few" into none.
  const share = amount > 0 && amount < size ? Math.min(0.99, Math.max(0.01, amount / size)) : amount / size;
  return share.toLocaleString(t.locale, { style: 'percent' });
}

/** What the value rests on: "4 of 5 transfers". */
export function formatBasis(figure: Figure, { amount, size }: Tally): string {
  return size === 0 ? '' : text.figures[figure].basis(amount, size);
}

export function formatSeconds(amount: number): string {
  const { unit = 'second', seconds = 1, digits = 0 } = UNITS.find(({ from }) => amount >= from) ?? {};
  return (amount / seconds).toLocaleString(t.locale, { style: 'unit', unit, maximumFractionDigits: digits });
}

/** The name of each day or month. */
export function nameStretches(period: Period, edges: string[]): string[] {
  const format = new Intl.DateTimeFormat(
    t.locale,
    isMonthly(period) ? { month: 'short', year: 'numeric' } : { day: 'numeric', month: 'short' },
  );
  return edges.slice(0, -1).map((edge) => format.format(new Date(edge)));
}
