export const STATUSES = ['todo', 'in_progress', 'in_review', 'done', 'cancelled'] as const;
export const CLOSED_STATUSES = ['done', 'cancelled'] as const;
export const PRIORITIES = ['none', 'low', 'medium', 'high', 'urgent'] as const;

export type Status = (typeof STATUSES)[number];
export type Priority = (typeof PRIORITIES)[number];

export function isClosed(status: Status): boolean {
  return status === 'done' || status === 'cancelled';
}
