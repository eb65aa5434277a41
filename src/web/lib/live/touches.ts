import type { InfiniteData, QueryKey } from '@tanstack/react-query';
import { UNASSIGNED } from '../../../domain/member.ts';
import type { BoardEvent } from '../../../domain/schemas/event.ts';
import type { BoardQuery, Cards, TaskPage } from '../../../domain/schemas/page.ts';

interface Cached {
  queryKey: QueryKey;
  state: { data: unknown; fetchStatus: string };
}

/** Whether an event may have changed what a query holds. When in doubt, it has. */
export function touches(event: BoardEvent, query: Cached): boolean {
  if (event.task === null) return true;
  const [kind, id, part] = query.queryKey;
  switch (kind) {
    case 'members':
      return false;
    case 'task':
      return id === event.task || (part === 'page' && touchesNeighbour(event, query));
    case 'cards':
      return touchesColumn(event, query);
    case 'labels':
      return event.type === 'task.created' || event.type === 'task.edited';
    default:
      return event.type !== 'task.reordered';
  }
}

/** A task's page also shows the tasks that block it, and those that it blocks. */
function touchesNeighbour(event: BoardEvent, { state }: Cached): boolean {
  if (event.type === 'task.created') return true;
  if (event.type === 'task.edited' && event.changes.some(({ field }) => field === 'blockedBy')) return true;
  const page = state.data as TaskPage | undefined;
  return !page || [...page.blockers, ...page.blocking].some(({ id }) => id === event.task);
}

function touchesColumn(event: BoardEvent, { queryKey, state }: Cached): boolean {
  const [, { view, ...filters }, column] = queryKey as [string, BoardQuery, string];
  const pages = (state.data as InfiniteData<Cards> | undefined)?.pages;
  // A read under way may bring the card, as it was before this event.
  if (!pages || state.fetchStatus !== 'idle') return true;
  if (pages.some(({ items }) => items.some(({ id }) => id === event.task))) return true;
  if (Object.values(filters).some((value) => value !== undefined)) return true;

  // The card is not here, so only an event that can bring it here matters.
  if (event.type === 'task.transferred') return view === 'assignee' && column === (event.to ?? UNASSIGNED);
  if (event.type.startsWith('question.')) return view === 'status';
  return !/^(comment|transfer|answer|pin)\./.test(event.type);
}
