import type { Card } from '../../../../domain/schemas/page.ts';
import { type Column, columnOf } from '../columns.ts';
import { afterMove, type Destination, type Place, planMove } from '../move/plan.ts';
import { cardsIn } from '../shown-cards.ts';

/** Where a drop at this height of a column takes a task. */
export function locateDrop(element: HTMLElement, column: Column, task: Card, pointerY: number): Destination {
  const destination = { ...column.gives };
  // A waiting task keeps its own column, whatever its status becomes.
  const arrives = columnOf(afterMove(task, planMove(task, destination) ?? {}), column.view) === column.key;
  if (!column.ranked || !arrives) return destination;
  const place = placeAt(element, pointerY);
  return staysPut(cardsIn(column.key), task.id, place) ? destination : { ...destination, place };
}

/** Measured against the cards rather than aimed at one, so that the gaps between them count too. */
function placeAt(column: HTMLElement, pointerY: number): Place {
  const cards = [...column.querySelectorAll<HTMLElement>('[data-task]')];
  const next = cards.find((card) => {
    const { top, height } = card.getBoundingClientRect();
    return pointerY < top + height / 2;
  })?.dataset.task;
  const last = cards.at(-1)?.dataset.task;
  if (next) return { above: next };
  return last ? { below: last } : 'top';
}

function staysPut(cards: string[], task: string, place: Place): boolean {
  if (typeof place === 'string') return false;
  if ('below' in place) return place.below === task;
  return place.above === task || cards[cards.indexOf(place.above) - 1] === task;
}
