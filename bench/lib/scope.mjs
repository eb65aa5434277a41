import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs `body`, then undoes what it deferred, last first, and deletes the folders that it asked for. */
export async function withScope(body) {
  const top = mkdtempSync(join(tmpdir(), 'tasuki-bench-'));
  const remove = () => rmSync(top, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', remove);
  const deferred = [];
  try {
    return await body({ defer: (undo) => deferred.unshift(undo), folder: () => mkdtempSync(join(top, 'x')) });
  } finally {
    for (const undo of deferred) await undo();
    process.off('exit', remove);
    remove();
  }
}
