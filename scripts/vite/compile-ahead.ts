import type { Plugin } from 'vite';

/** On this hint V8 compiles a script's functions on another thread as it loads, and not one by one as they are called. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/** What runs almost whole, and while someone waits: the board, and a task with its note. */
const AWAITED = /src\/web\/(main|features\/task\/task-page)\.tsx$/;

/** A banner would not do: the hint counts only on the first line, where Vite later puts its own code. */
export function compileAhead(): Plugin {
  return {
    name: 'compile-ahead',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const awaited = chunks.filter(({ moduleIds }) => moduleIds.some((id) => AWAITED.test(id)));
        const names = new Set(awaited.flatMap(({ fileName, imports }) => [fileName, ...imports]));
        for (const chunk of chunks) if (names.has(chunk.fileName)) chunk.code = HINT + chunk.code;
      },
    },
  };
}
