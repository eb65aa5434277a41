import { monitorForElements } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { type RefObject, useEffect } from 'react';
import { type Drag, useDrag } from './drag-state.ts';

/** Follows the drag from the board rather than from its card, which may scroll out of the document. */
export function useBoardDrag(scroller: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    if (!scroller.current) return;
    const end = (): void => useDrag.setState(null, true);
    return combine(
      monitorForElements({
        onDragStart: ({ source }) => useDrag.setState(source.data as Drag, true),
        onDrop: end,
      }),
      autoScrollForElements({ element: scroller.current, getAllowedAxis: () => 'horizontal' }),
      end,
    );
  }, [scroller]);
}
