import { dropTargetForExternal } from '@atlaskit/pragmatic-drag-and-drop/adapter/drop-target-for-external';
import { monitorForExternal } from '@atlaskit/pragmatic-drag-and-drop/adapter/monitor-for-external';
import { containsFiles } from '@atlaskit/pragmatic-drag-and-drop/utils/contains-files';
import { getFiles } from '@atlaskit/pragmatic-drag-and-drop/utils/get-files';
import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files that are dropped anywhere on the page, and tells whether some are being dragged over it. */
export function useFileDrop(onFiles: (files: File[]) => unknown): boolean {
  const [dragging, setDragging] = useState(false);
  const drop = useEffectEvent(onFiles);
  useEffect(() => {
    const stops = [
      dropTargetForExternal({
        element: document.body,
        canDrop: containsFiles,
        onDrop: ({ source }) => drop(getFiles({ source })),
      }),
      monitorForExternal({
        canMonitor: containsFiles,
        onDragStart: () => setDragging(true),
        onDrop: () => setDragging(false),
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return dragging;
}
