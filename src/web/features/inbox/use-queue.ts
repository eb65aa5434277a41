import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { useSearchParams } from 'wouter';
import type { InboxItem } from '../../../domain/schemas/inbox.ts';
import type { InboxItems, View } from './use-inbox-items.ts';

export interface Queue {
  items: InboxItem[];
  selected: InboxItem | undefined;
  step: (by: 1 | -1) => void;
  /** The reader has dealt with this item: it goes at once, and the next one opens. */
  clear: (item: InboxItem) => void;
}

/** Tailwind's `md`, from which the list and the item lie side by side. */
const WIDE = '(min-width: 48rem)';

/** How near the end of what is loaded the selection may come before the next page is fetched. */
const LOOK_AHEAD = 5;

/** The reader's place in the list. Only the reader moves it: an item that someone else resolves stays open. */
export function useQueue(view: View, { items: loaded, loadMore }: InboxItems): Queue {
  const [params, setParams] = useSearchParams();
  const wide = useSyncExternalStore(onResize, () => matchMedia(WIDE).matches);
  const [cleared, setCleared] = useState<string[]>([]);
  const [held, setHeld] = useState<{ item: InboxItem; index: number }>();

  // Once the server agrees, forget it: the same task may come back for review.
  const stillListed = cleared.filter((id) => loaded?.some((item) => item.id === id));
  if (stillListed.length < cleared.length) setCleared(stillListed);
  const items = (loaded ?? []).filter(({ id }) => !cleared.includes(id));

  const wanted = params.get('item');
  const index = items.findIndex(({ id }) => id === wanted);
  const listed = items[index];
  if (listed && (held?.item.id !== listed.id || held.index !== index)) setHeld({ item: listed, index });
  const selected = listed ?? (held?.item.id === wanted ? held.item : undefined);

  const select = (item: InboxItem | undefined): void => setParams(searchFor(view, item), { replace: true });
  const settle = useEffectEvent(() => {
    if (wanted && !selected && loadMore) loadMore();
    else if (!selected && wide && items[0]) select(items[0]);
    else if (index >= items.length - LOOK_AHEAD) loadMore?.();
  });
  useEffect(() => settle(), [wanted, wide, items.length]);

  function neighbour(by: 1 | -1): InboxItem | undefined {
    if (listed || !held) return items[index + by];
    // The item has gone, and the one after it has moved up into its place.
    return items[Math.min(items.length - 1, by === 1 ? held.index : Math.max(0, held.index - 1))];
  }

  // A write's answer may come after the reader has moved on, and must not move them again.
  const isOpen = ({ id }: InboxItem): boolean => new URLSearchParams(location.search).get('item') === id;
  return {
    items,
    selected,
    step: (by) => {
      const next = neighbour(by);
      if (next) select(next);
    },
    clear: (item) => {
      setCleared((ids) => [...ids, item.id]);
      if (isOpen(item)) select(neighbour(1) ?? neighbour(-1));
    },
  };
}

export function searchFor(view: View, item?: InboxItem): URLSearchParams {
  return new URLSearchParams({ ...(view !== 'mine' && { view }), ...(item && { item: item.id }) });
}

function onResize(changed: () => void): () => void {
  const media = matchMedia(WIDE);
  media.addEventListener('change', changed);
  return () => media.removeEventListener('change', changed);
}
