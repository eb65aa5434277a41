import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { builtCommand } from './lib/paths.mjs';
import { script } from './lib/script.mjs';

await script(async () => {
  await ensureInstalled();
  await ensureBuilt();
  // This process becomes the server, so signals and the exit status need no passing on.
  process.argv.splice(1, 1, builtCommand, 'serve');
  await import(pathToFileURL(builtCommand).href);
});
