import type { Workspace } from './workspace.ts';

/** A folder that is no repository. Every task works in it, so it is set up once for them all. */
export function plainFolder(path: string): Workspace {
  let ready = Promise.resolve(false);
  return {
    root: path,
    cwd: path,
    branch: null,
    setUp(run) {
      const mine = ready.then((done) => done || run());
      ready = mine.catch(() => false);
      return mine;
    },
    commit: async () => null,
    describe: async () => null,
    release: () => {},
  };
}
