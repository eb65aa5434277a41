// Plain JavaScript with no test runner in it, so that Playwright, Vitest and scripts can all use it.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { builtCommand } from '../../scripts/lib/paths.mjs';

const START_DEADLINE_MS = 60_000;
const STOP_DEADLINE_MS = 10_000;

/**
 * @typedef {object} ServerProcess
 * @property {string} url The origin, with no slash at the end.
 * @property {number} port
 * @property {number} pid
 * @property {() => string} output What it has printed so far, on both streams.
 * @property {(signal?: NodeJS.Signals) => Promise<void>} stop Resolves once the process has ended.
 */

/**
 * Starts `tasuki serve` and resolves once it answers. If it ends first, rejects with what it printed.
 * @param {object} options
 * @param {string} [options.db]
 * @param {number} [options.port] A free one by default.
 * @param {string[]} [options.args] Further arguments, such as `--sample`.
 * @param {string[]} [options.command] How to run `tasuki`; this checkout's build by default.
 * @param {string} [options.cwd]
 * @param {boolean} [options.showErrors] Copy its standard error to ours.
 * @returns {Promise<ServerProcess>}
 */
export async function startServer({ db, port = 0, args = [], command = thisBuild(), cwd, showErrors }) {
  const [program, ...before] = command;
  const serve = ['serve', '--no-open', '--port', String(port), ...(db ? ['--db', db] : []), ...args];
  const child = spawn(program, [...before, ...serve], { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = new Promise((resolve) => child.once('close', resolve));
  const abandon = () => child.kill('SIGKILL');
  process.once('exit', abandon);
  void ended.then(() => process.off('exit', abandon));

  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }

  if (showErrors) child.stderr.pipe(process.stderr);

  /** @param {NodeJS.Signals} signal */
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    const deadline = setTimeout(abandon, STOP_DEADLINE_MS);
    await ended;
    clearTimeout(deadline);
  }

  try {
    const url = await printedUrl(child);
    return { url: url.origin, port: Number(url.port), pid: child.pid, output: () => output, stop };
  } catch (cause) {
    await stop('SIGKILL');
    throw new Error(`tasuki serve did not start. It printed:\n${output}`, { cause });
  }
}

function thisBuild() {
  if (!existsSync(builtCommand)) throw new Error(`${builtCommand} is missing. Run "npm run build" first.`);
  return [process.execPath, builtCommand];
}

/**
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<URL>}
 */
function printedUrl(child) {
  return new Promise((resolve, reject) => {
    let printed = '';
    child.stdout?.on('data', (text) => {
      printed += text;
      const url = /(http:\/\/\S+:\d+).*\r?\n/.exec(printed)?.[1];
      if (url) resolve(new URL(url));
    });
    child.once('error', reject);
    child.once('close', (code, signal) => reject(new Error(`It ended with ${signal ?? `status ${code}`}.`)));
    setTimeout(() => reject(new Error('It printed no URL in time.')), START_DEADLINE_MS).unref();
  });
}
