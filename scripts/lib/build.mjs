import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist, root } from './paths.mjs';
import { runTool } from './run.mjs';

const SOURCES = [
  'src',
  'public',
  'index.html',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
  'scripts/vite',
];

/** Builds, unless the folder already holds a build of the sources as they are now. */
export async function ensureBuilt(folder = dist) {
  const stamp = stampIn(folder);
  const whole = existsSync(stamp) && existsSync(join(folder, 'web', 'index.html'));
  if (whole && readFileSync(stamp, 'utf8') === hashSources()) return;
  console.error('Building…');
  await build(folder, ['--logLevel', 'warn']);
}

/** @param {string[]} viteArgs */
export async function build(folder = dist, viteArgs = []) {
  // Hashed first, so that an edit made during the build counts as a change.
  const hash = hashSources();
  // Any other NODE_ENV would ship React's development build.
  const env = { ...process.env, NODE_ENV: 'production', TASUKI_DIST: folder };
  await runTool('vite', ['build', ...viteArgs], { env });
  writeFileSync(stampIn(folder), hash);
}

/** Inside a folder that Vite empties, so that a build made any other way takes the stamp with it. */
function stampIn(folder) {
  return join(folder, 'node', '.sources');
}

function hashSources() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesUnder))
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats || /\.test\.\w+$/.test(path)) return [];
  if (!stats.isDirectory()) return [path];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesUnder(`${path}/${name}`));
}
