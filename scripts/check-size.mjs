import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ensureBuilt } from './lib/build.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { largestDictionary, pageScripts } from './lib/page-scripts.mjs';
import { dist } from './lib/paths.mjs';
import { Failure, script } from './lib/script.mjs';

const BUDGET_KB = 170;

await script(async () => {
  await ensureInstalled();
  await ensureBuilt();
  const web = join(dist, 'web');
  const paths = pageScripts(readFileSync(join(web, 'index.html'), 'utf8'));
  if (paths.length === 0)
    throw new Failure('The built page names no script, so there is nothing to measure.');

  let total = 0;
  for (const path of [...paths, largestDictionary(web)]) {
    const kb = gzipSync(readFileSync(join(web, path))).length / 1000;
    console.log(`${kb.toFixed(1).padStart(7)} kB  ${path}`);
    total += kb;
  }
  const summary = `The first card needs ${total.toFixed(1)} kB of gzipped JavaScript; the budget is ${BUDGET_KB} kB.`;
  if (total > BUDGET_KB) throw new Failure(`${summary} Load what it does not need with import().`);
  console.log(summary);
});
