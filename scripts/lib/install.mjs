import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';
import { readJson } from './read-json.mjs';
import { runNpm } from './run.mjs';

/** npm's own record of what it installed, written once it has finished. */
const record = join(root, 'node_modules', '.package-lock.json');

/** Installs the lockfile's packages, dev dependencies too, unless they are already there. */
export async function ensureInstalled() {
  const installedBefore = existsSync(record);
  if (installedBefore && matchesLockfile()) return;
  console.error('Installing dependencies…');
  // `npm ci` starts by emptying node_modules, which would break whatever is running from it.
  await installIn(root, [...(installedBefore ? ['install', '--no-save'] : ['ci']), '--include=dev']);
}

/**
 * @param {string} folder
 * @param {string[]} args An npm command that installs, with its options.
 */
export function installIn(folder, args) {
  // The npm that started us hands down its own options, such as --global and --dry-run.
  const here = ['--prefix', folder, '--global=false', '--location=project', '--dry-run=false'];
  // No dependency needs an install script, and our own `prepare` would come back here.
  const plain = ['--ignore-scripts', '--include=optional', '--no-audit', '--no-fund', '--loglevel=error'];
  return runNpm([...args, ...here, ...plain], { cwd: folder, stdio: ['ignore', 2, 2] });
}

function matchesLockfile() {
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(root, 'package-lock.json')).packages).every(([path, wanted]) => {
    if (path === '') return true;
    // An optional package is absent when it is for another platform.
    return path in installed ? installed[path].version === wanted.version : wanted.optional;
  });
}
