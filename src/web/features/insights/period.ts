export const PERIODS = ['7d', '30d', '90d', '12m'] as const;

export type Period = (typeof PERIODS)[number];

export const DEFAULT_PERIOD: Period = '7d';

/** Where each of the period's days or months begins, and where the last ends, in the viewer's time zone. */
export function edgesOf(period: Period, now: number): string[] {
  const today = new Date(now);
  const [year, month, day] = [today.getFullYear(), today.getMonth(), today.getDate()];
  const count = Number.parseInt(period, 10);
  return Array.from({ length: count + 1 }, (_, index) => {
    const shift = index - count + 1;
    // By the calendar, as a day is not always 24 hours long.
    return (
      isMonthly(period) ? new Date(year, month + shift) : new Date(year, month, day + shift)
    ).toISOString();
  });
}

export function isMonthly(period: Period): boolean {
  return period.endsWith('m');
}
