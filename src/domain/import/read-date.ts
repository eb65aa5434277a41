import { tzOffset } from '@date-fns/tz';
import { DATE_THEN_REST, midnight, onDay, possibleDays, readTime, tidy } from '../packet/read-time.ts';
import { DATE_ORDERS, type DateOrder } from './formats.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

interface Settings {
  order: DateOrder | null;
  timeZone: string;
  /** A day with no time means its end, as a due date does. */
  endOfDay?: boolean;
}

export type DateReading = { ambiguous: boolean } & (
  | { time: string; zoneless: boolean }
  | { fault: 'two_ways' | 'other_order' | 'unknown_zone' | 'unreadable' }
);

interface Written {
  /** Its midnight in UTC, for each order in which it is a day of the calendar. */
  days: Map<DateOrder, number>;
  /** Whether its form leaves the order open, as 01/02/2026 does and 2026-02-01 does not. */
  numeric: boolean;
  clock: string | undefined;
}

/** A date or time as a spreadsheet or another tool writes it. */
export function readDate(text: string, { order, timeZone, endOfDay }: Settings): DateReading {
  const written = take(text);
  if (!written) {
    const exact = readTime(text);
    return {
      ambiguous: false,
      ...('time' in exact ? { ...exact, zoneless: false } : { fault: 'unreadable' }),
    };
  }
  const { days, numeric, clock = '0:00' } = written;
  const ambiguous = numeric && new Set(days.values()).size > 1;
  const [first] = days.values();
  if (first === undefined) return { ambiguous, fault: 'unreadable' };
  if (ambiguous && !order) return { ambiguous, fault: 'two_ways' };
  const day = order && numeric ? days.get(order) : first;
  if (day === undefined) return { ambiguous, fault: 'other_order' };

  const exact = onDay(day, clock);
  if ('time' in exact) return { ambiguous, time: exact.time, zoneless: false };
  const local = onDay(day, `${clock} z`);
  if ('fault' in local)
    return { ambiguous, fault: local.fault === 'no_zone' ? 'unknown_zone' : 'unreadable' };
  // Jira and spreadsheets write a bare day as its midnight.
  const wall = Date.parse(local.time);
  const time = fromZone(endOfDay && wall === day ? day + DAY - 1000 : wall, timeZone);
  return time ? { ambiguous, time, zoneless: true } : { ambiguous, fault: 'unreadable' };
}

/** The orders that a date allows: 25/01/2026 can only be day first. */
export function ordersOf(text: string): readonly DateOrder[] {
  const written = take(text);
  return written?.numeric && written.days.size > 0 ? [...written.days.keys()] : DATE_ORDERS;
}

function take(text: string): Written | undefined {
  const parts = text.length <= 100 && DATE_THEN_REST.exec(tidy(text));
  if (!parts) return undefined;
  const [, first = '', second = '', third = '', clock] = parts;
  const days = new Map<DateOrder, number>();
  const candidates = possibleDays(first, second, third);
  DATE_ORDERS.forEach((order, index) => {
    const [day] = candidates[index] ? midnight(candidates[index]) : [];
    if (day !== undefined) days.set(order, day);
  });
  // With a month's name the day comes first, as in Jira's 05/Mar/26.
  return { days, numeric: candidates.length > 1 && /^\d+$/.test(first + second), clock };
}

function fromZone(wall: number, timeZone: string): string | undefined {
  const offsetAt = (time: number): number =>
    timeZone === 'UTC' ? 0 : tzOffset(timeZone, new Date(time)) * MINUTE;
  // Near a change of the clocks, the first offset is that of the wrong side.
  const time = new Date(wall - offsetAt(wall - offsetAt(wall))).toISOString();
  return /^\d/.test(time) ? time : undefined;
}
