import type { Rolldown } from 'vite';

/** What runs almost whole, and while someone waits: the board, and a task with its note. */
const AWAITED = /src\/web\/(main|features\/task\/task-page|features\/handoff\/handoff-fields)\.tsx$/;

/** The hint on which V8 compiles a script's functions on another thread as it loads, and not one by one as they are called. */
export function compileAhead({ moduleIds }: Rolldown.RenderedChunk): string {
  return moduleIds.some((id) => AWAITED.test(id)) ? '//# allFunctionsCalledOnLoad' : '';
}
