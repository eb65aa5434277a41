import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installIn } from './install.mjs';
import { root } from './paths.mjs';
import { readJson } from './read-json.mjs';
import { Failure } from './script.mjs';

/** Some 700 MB together, and one is proprietary, so they are not dependencies. */
const PINNED = { '@anthropic-ai/claude-code': '2.1.358', '@openai/codex': '0.177.3' };

const folder = join(root, '.cache', 'agent-clis');
const modules = join(folder, 'node_modules');

/** Holds `claude` and `codex`, and nothing else. */
export const agentBin = join(folder, 'bin');

/** Installs the pinned Claude Code and Codex, unless they are already there. */
export async function ensureAgentClis() {
  if (!Object.entries(PINNED).every(([name, version]) => installedVersion(name) === version)) {
    console.error('Installing Claude Code and Codex for the tests…');
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const packages = Object.entries(PINNED).map(([name, version]) => `${name}@${version}`);
    await installIn(folder, ['install', '--save-exact', ...packages]);
  }
  // Claude Code's install script would link its binary, but no install script is run.
  const builds = ['', '-musl'].map((libc) => `@anthropic-ai/claude-code-linux-${process.arch}${libc}/claude`);
  link('claude', builds);
  link('codex', ['@openai/codex/bin/codex.js']);
}

/** From npm's own record, which it writes only once it has finished. */
function installedVersion(name) {
  const record = join(modules, '.package-lock.json');
  return existsSync(record) ? readJson(record).packages[`node_modules/${name}`]?.version : undefined;
}

function link(name, candidates) {
  const path = join(agentBin, name);
  if (existsSync(path)) return;
  const target = candidates.find((file) => existsSync(join(modules, file)));
  if (!target)
    throw new Failure(`npm installed no ${name} for this machine. Delete ${folder} and try again.`);
  mkdirSync(agentBin, { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(join('..', 'node_modules', target), path);
}
