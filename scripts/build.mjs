import { build } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { dist } from './lib/paths.mjs';
import { script } from './lib/script.mjs';

await script(async () => {
  await ensureInstalled();
  await build(dist, process.argv.slice(2));
});
