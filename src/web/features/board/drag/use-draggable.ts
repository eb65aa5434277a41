import { draggable } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { preserveOffsetOnSource } from '@atlaskit/pragmatic-drag-and-drop/utils/preserve-offset-on-source';
import { setCustomNativeDragPreview } from '@atlaskit/pragmatic-drag-and-drop/utils/set-custom-native-drag-preview';
import { type RefObject, useEffect, useEffectEvent } from 'react';
import type { Card } from '../../../../domain/schemas/page.ts';
import type { Drag } from './drag-state.ts';

export function useDraggable(ref: RefObject<HTMLElement | null>, task: Card): void {
  const latest = useEffectEvent(() => task);
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    // A finger scrolls, and moves a card through its menu.
    element.onpointerdown = ({ pointerType }) => {
      element.draggable = pointerType !== 'touch';
    };
    return draggable({
      element,
      getInitialData: ({ input }): Drag => {
        const { top, bottom } = element.getBoundingClientRect();
        return { task: latest(), reach: { up: input.clientY - top, down: bottom - input.clientY } };
      },
      onGenerateDragPreview: ({ nativeSetDragImage, location }) =>
        setCustomNativeDragPreview({
          nativeSetDragImage,
          getOffset: preserveOffsetOnSource({ element, input: location.current.input }),
          render: ({ container }) => void container.append(copyOf(element)),
        }),
    });
  }, [ref]);
}

/** The browser's own picture of the card would include the column behind its round corners. */
function copyOf(card: HTMLElement): HTMLElement {
  const copy = card.cloneNode(true) as HTMLElement;
  copy.removeAttribute('data-task');
  copy.className = 'overflow-hidden rounded-lg border border-line-strong bg-surface text-ink';
  copy.style.width = `${card.offsetWidth}px`;
  return copy;
}
