import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { largestDictionary, pageScripts } from '../../scripts/lib/page-scripts.mjs';
import { dist } from '../../scripts/lib/paths.mjs';
import { number } from '../lib/report.mjs';

export function scriptSize() {
  const read = (path) => readFileSync(join(dist, 'web', path));
  const paths = [...pageScripts(read('index.html').toString()), largestDictionary(join(dist, 'web'))];
  const kb = paths.reduce((sum, path) => sum + gzipSync(read(path)).length, 0) / 1000;
  const name = 'JavaScript needed for the first card, gzipped';
  return [{ name, figure: `${number(kb)} kB`, target: 'At most 170 kB', met: kb <= 170 }];
}
