export type TimeReading = { time: string } | { fault: 'no_zone' | 'no_clock' | 'two_ways' | 'unreadable' };

type Day = [year: number, month: number, day: number];

const MONTHS = [
  /^jan(?:uar[yi])?$/,
  /^feb(?:ruar[yi])?$/,
  /^mar(?:ch|et)?$/,
  /^apr(?:il)?$/,
  /^(?:may|mei)$/,
  /^jun[ei]?$/,
  /^jul[yi]?$/,
  /^(?:aug(?:ust)?|ag[ut]|agustus)$/,
  /^sep(?:t|tember)?$/,
  /^o[ck]t(?:ober)?$/,
  /^nov(?:ember)?$/,
  /^de[cs](?:ember)?$/,
];

/** Hours ahead of UTC. Other abbreviations are left out because most name several zones: CST, IST, BST. */
const ZONES = new Map(Object.entries({ z: 0, utc: 0, gmt: 0, wib: 7, wita: 8, wit: 9 }));

const WEEKDAY = /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|senin|selasa|rabu|kamis|jum'?at|sabtu|minggu),? /;
const COMPACT = /^(\d{4})(\d\d)(\d\d)t(\d\d)(\d\d)(\d\d)?/;
export const DATE_THEN_REST =
  /^([\da-z]+)[-/., ]+([\da-z]+)[-/., ]+(\d+)(?:(?:t|[, -]+(?:(?:at|pukul|jam) )?)(\d.*))?$/;
const CLOCK_THEN_ZONE = /^(\d\d?)(?:[:.](\d\d)(?:[:.](\d\d)([.,]\d+)?)?)? ?(?:([ap])\.?m\.?)? ?(.*)$/;
const ZONE = /^\(?([a-z]*) ?(?:([+-])(\d\d?)(?::?([0-5]\d))?)?\)?(?: ?(?:\(.*\)|\[.*\]|([a-z]+)))?$/;

/** A moment as people and programs write it, in UTC. `Date.parse` would guess the zone and the order of a date. */
export function readTime(written: string): TimeReading {
  if (written.length > 100) return { fault: 'unreadable' };
  if (/^1\d{9}(?:\d{3})?$/.test(written))
    return { time: new Date(Number(written.padEnd(13, '0'))).toISOString() };

  const parts = DATE_THEN_REST.exec(tidy(written));
  if (!parts) return { fault: 'unreadable' };
  const [, first = '', second = '', third = '', rest] = parts;
  const days = new Set(possibleDays(first, second, third).flatMap(midnight));
  const [day] = days;
  if (day === undefined) return { fault: 'unreadable' };
  if (days.size > 1) return { fault: 'two_ways' };
  return rest === undefined ? { fault: 'no_clock' } : onDay(day, rest);
}

export function tidy(written: string): string {
  return written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[−–]/g, '-')
    .replace(WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/, '')
    .replace(/[年月]/g, '-')
    .replace(/日 ?/, ' ')
    .replace(
      COMPACT,
      (_, year, month, day, hour, minute, second = '00') =>
        `${year}-${month}-${day}t${hour}:${minute}:${second}`,
    );
}

/** Day first, month first, year first; or only the last, when it opens with a full year. */
export function possibleDays(first: string, second: string, third: string): Day[] {
  const month = (word: string): number => MONTHS.findIndex((name) => name.test(word)) + 1 || Number(word);
  if (/^\d{4}$/.test(first)) return [[Number(first), month(second), Number(third)]];
  const years = third.length === 4 ? Number(third) : 2000 + Number(third);
  const yearLast: Day[] = [
    [years, month(second), Number(first)],
    [years, month(first), Number(second)],
  ];
  if (third.length === 4) return yearLast;
  // A short year may as well come first: 26-11-13.
  return third.length === 2 ? [...yearLast, [2000 + Number(first), month(second), Number(third)]] : [];
}

/** Empty when the calendar has no such day. */
export function midnight([year, month, day]: Day): number[] {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? [date.getTime()] : [];
}

export function onDay(day: number, text: string): TimeReading {
  const [, hour, minute, second = '0', fraction = '0', half, zone = ''] = CLOCK_THEN_ZONE.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const seconds = hours * 3600 + Number(minute ?? 0) * 60 + Number(second);
  const exists = half ? Number(hour) <= 12 : minute !== undefined && seconds <= 24 * 3600;
  if (!exists || Number(minute) > 59 || Number(second) > 59) return { fault: 'unreadable' };
  const offset = offsetMinutes(zone);
  if (offset === null) return { fault: 'no_zone' };
  const milliseconds = Math.floor(Number(fraction.replace(',', '.')) * 1000);
  const time = new Date(day + (seconds - offset * 60) * 1000 + milliseconds);
  return time.getUTCFullYear() > 9999 ? { fault: 'unreadable' } : { time: time.toISOString() };
}

function offsetMinutes(zone: string): number | null {
  const [, name = '', sign, hours = '0', minutes = '0', nameAfter = ''] = ZONE.exec(zone) ?? [];
  const named = ZONES.get(name);
  if (!sign) return named === undefined || nameAfter ? null : named * 60;
  if ((name && named !== 0) || Number(hours) > 14) return null;
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const repeated = ZONES.get(nameAfter);
  return repeated === undefined || repeated * 60 === offset ? offset : null;
}
