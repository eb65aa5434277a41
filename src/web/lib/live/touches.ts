import type { InfiniteData, QueryKey } from '@tanstack/react-query';
import { UNASSIGNED } from '../../../domain/member.ts';
import type { BoardEvent } from '../../../domain/schemas/event.ts';
import type { BoardQuery, Card, Cards, TaskPage } from '../../../domain/schemas/page.ts';

interface Cached {
  queryKey: QueryKey;
  state: { data: unknown; fetchStatus: string };
}

/**
 * Whether an event may have changed what a query holds. When in doubt, it has.
 * `running` holds the executions that are known to be live.
 */
export function touches(event: BoardEvent, query: Cached, running: ReadonlySet<string>): boolean {
  if (event.type === 'runner.joined' || event.type === 'runner.left') return touchesIdle(query);
  const [kind, id, part, execution] = query.queryKey;
  if (event.type === 'board.imported') return true;
  if (event.type === 'text.redacted')
    return kind === 'task' ? id === event.task || part === 'page' : kind !== 'members';
  if (event.type === 'token.created' || event.type === 'token.revoked')
    return kind === 'tokens' && id === event.member;
  if (kind === 'task' && event.type !== 'sample.removed') {
    // These hold diffs, which are large.
    if (part === 'workspace') return id === event.task && event.type === 'workspace.reported';
    if (part === 'execution') return 'execution' in event && event.execution === execution;
  }
  if (event.type === 'member.edited') return kind !== 'labels' && kind !== 'search' && part !== 'timeline';
  if (event.task === null) return true;
  // Work that is recorded after its run has ended can open a gap, so it takes the general way.
  if (event.type === 'execution.recorded' && running.has(event.execution)) return touchesWork(event, query);
  // No card or list shows these.
  if (/^(fact\.|authority\.|operation\.refused)/.test(event.type))
    return kind === 'task' && id === event.task;
  switch (kind) {
    case 'members':
    case 'insights':
    case 'tokens':
      return false;
    case 'task':
      return id === event.task || (part === 'page' && touchesNeighbour(event, query));
    case 'cards':
      return touchesColumn(event, query);
    case 'labels':
      return event.type === 'task.created' || event.type === 'task.edited';
    default:
      return event.type !== 'task.reordered' && event.type !== 'workspace.reported';
  }
}

/** Any column may change, as a card can wait for the runner of an earlier holder. */
function touchesIdle({ queryKey: [kind, , part] }: Cached): boolean {
  return kind === 'members' || kind === 'cards' || (kind === 'task' && part === 'page');
}

/** A live run's commands and files change its own task's evidence, and move nothing. */
function touchesWork({ task }: BoardEvent, query: Cached): boolean {
  const [kind, id, part, tab] = query.queryKey;
  if (kind === 'task')
    return id === task && !(part === 'timeline' && tab === 'activity') && part !== 'question';
  return kind === 'cards' && mayShow(query, (card) => card.id === task);
}

/** A task's page also shows the tasks that block it, and those that it blocks. */
function touchesNeighbour(event: BoardEvent, { state }: Cached): boolean {
  if (event.type === 'task.created') return true;
  if (event.type === 'task.edited' && event.changes.some(({ field }) => field === 'blockedBy')) return true;
  const page = state.data as TaskPage | undefined;
  return !page || [...page.blockers, ...page.blocking].some(({ id }) => id === event.task);
}

function touchesColumn(event: BoardEvent, query: Cached): boolean {
  if (mayShow(query, ({ id }) => id === event.task)) return true;
  if (event.type === 'workspace.reported') {
    return mayShow(query, ({ blockedBy }) => blockedBy.some((id) => id === event.task));
  }
  const [, { view, ...filters }, column] = query.queryKey as [string, BoardQuery, string];
  if (Object.values(filters).some((value) => value !== undefined)) return true;

  // The card is not here, so only an event that can bring it here matters.
  if (event.type === 'task.transferred') return view === 'assignee' && column === (event.to ?? UNASSIGNED);
  if (event.type === 'task.edited') return false;
  if (event.type.startsWith('question.')) return view === 'status';
  return !/^(comment|transfer|answer|pin|operation)\.|^task\.overdue/.test(event.type);
}

function mayShow({ state }: Cached, matches: (card: Card) => boolean): boolean {
  const pages = (state.data as InfiniteData<Cards> | undefined)?.pages;
  // A read under way may bring the card, as it was before this event.
  return !pages || state.fetchStatus !== 'idle' || pages.some(({ items }) => items.some(matches));
}
