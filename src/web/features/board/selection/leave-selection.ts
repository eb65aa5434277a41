import { focusCard } from '../card-focus.ts';
import { clearSelection, selectedCards } from './selection.ts';

/** Clears the selection. The bar goes with it, so a focus that is not on a card returns to the last one. */
export function leaveSelection(): void {
  const last = selectedCards().at(-1);
  if (last && !document.activeElement?.closest('[data-task]')) focusCard(last.id);
  clearSelection();
}
