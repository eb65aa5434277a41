import { useMemo } from 'react';
import { useSearch } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { BoardQuery } from '../../../domain/schemas/page.ts';
import { PRIORITIES, STATUSES } from '../../../domain/task.ts';

export type View = BoardQuery['view'];

/** The view and the filters, which live in the URL. */
export function useBoardQuery(): BoardQuery {
  // wouter's copy is already decoded once, which would spoil a search for "100%25"; it serves as the signal.
  useSearch();
  const { search } = location;
  return useMemo(() => readQuery(search), [search]);
}

/** Goes to the board with these changes to its query. An empty value removes a filter. */
export function changeBoardQuery(changes: Partial<BoardQuery>): void {
  const onBoard = location.pathname === '/';
  const before = readQuery(onBoard ? location.search : '');
  const kept = Object.entries({ ...before, ...changes }).filter(
    ([name, value]) => value && !(name === 'view' && value === 'assignee'),
  );
  const search = new URLSearchParams(kept.map(([name, value]) => [name, String(value)])).toString();
  // One search is one step back, however many letters it took.
  navigate(search ? `/?${search}` : '/', { replace: Boolean(before.q && changes.q) });
}

export function clearFilters(view: View): void {
  navigate(view === 'status' ? '/?view=status' : '/');
}

export function isFiltered({ view: _, ...filters }: BoardQuery): boolean {
  return Object.values(filters).some(Boolean);
}

export function readQuery(search: string): BoardQuery {
  const params = new URLSearchParams(search);
  const text = (name: string): string | undefined => params.get(name)?.trim() || undefined;
  return {
    view: text('view') === 'status' ? 'status' : 'assignee',
    q: text('q'),
    gap: text('gap') === 'true' || undefined,
    waiting: text('waiting') === 'true' || undefined,
    overdue: text('overdue') === 'true' || undefined,
    label: text('label'),
    assignee: text('assignee'),
    priority: PRIORITIES.find((priority) => priority === text('priority')),
    status: STATUSES.find((status) => status === text('status')),
  };
}
