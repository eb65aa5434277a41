import type { Card } from '../../../domain/schemas/page.ts';
import type { Column } from './columns.ts';
import { type Place, placeAfterStep, type Step } from './move/plan.ts';

export interface ShownColumn {
  column: Column;
  /** Every loaded card, most of which may be scrolled out of the document. */
  cards: Card[];
}

const shown = new Map<string, ShownColumn>();

export function registerColumn(entry: ShownColumn): () => void {
  shown.set(entry.column.key, entry);
  return () => shown.delete(entry.column.key);
}

export function cardsIn(column: string): string[] {
  return shown.get(column)?.cards.map(({ id }) => id) ?? [];
}

export function findCard(task: string): { column: Column; card: Card } | undefined {
  for (const { column, cards } of shown.values()) {
    const card = cards.find(({ id }) => id === task);
    if (card) return { column, card };
  }
}

export function stepPlace(task: string, step: Step): Place | null {
  const column = findCard(task)?.column;
  return column?.ranked ? placeAfterStep(cardsIn(column.key), task, step) : null;
}

/** The place that would put a card back where it is now. */
export function presentPlace(task: string): Place {
  const cards = cardsIn(findCard(task)?.column.key ?? '');
  const above = cards[cards.indexOf(task) - 1];
  return above ? { below: above } : 'top';
}
