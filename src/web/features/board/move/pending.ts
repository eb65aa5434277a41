import { create } from 'zustand';
import type { Card } from '../../../../domain/schemas/page.ts';
import { type Column, columnOf } from '../columns.ts';
import type { Place } from './plan.ts';

export interface PendingMove {
  /** As it will be. */
  task: Card;
  place: Place | undefined;
}

/**
 * Moves that the columns do not show yet, oldest first. They are laid over the server's cards rather than
 * written into the cache, so a live update cannot undo one, and rolling one back is just forgetting it.
 */
export const usePendingMoves = create<PendingMove[]>(() => []);

/** Shows a move until the returned function is called. */
export function showPending(move: PendingMove): () => void {
  usePendingMoves.setState((moves) => [...moves, move], true);
  return () => usePendingMoves.setState((moves) => moves.filter((each) => each !== move), true);
}

export function withPending(cards: Card[], moves: PendingMove[], column: Column): Card[] {
  return moves.reduce((shown, { task, place }) => {
    const others = shown.filter(({ id }) => id !== task.id);
    if (columnOf(task, column.view) !== column.key) return others;
    const present = shown.findIndex(({ id }) => id === task.id);
    const index = (place ? indexOf(place, others) : undefined) ?? Math.max(present, 0);
    return others.toSpliced(index, 0, task);
  }, cards);
}

function indexOf(place: Place, cards: Card[]): number | undefined {
  if (place === 'top') return 0;
  if (place === 'bottom') return cards.length;
  const neighbour = cards.findIndex(({ id }) => id === ('above' in place ? place.above : place.below));
  if (neighbour < 0) return undefined;
  return 'above' in place ? neighbour : neighbour + 1;
}
