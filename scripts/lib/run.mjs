import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { root } from './paths.mjs';
import { readJson } from './read-json.mjs';
import { Failure } from './script.mjs';

/** @typedef {import('node:child_process').SpawnOptions & { name?: string }} RunOptions */

/**
 * Runs a program in the checkout, without a shell, and rejects unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options] `name` is what a failure calls the program.
 * @returns {Promise<void>}
 */
export function run(program, args, { name = [program, ...args].join(' '), ...options } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options });
    // Ctrl-C reaches the child by itself; SIGTERM comes to us alone.
    const terminate = () => {
      child.once('exit', () => process.kill(process.pid, 'SIGTERM'));
      child.kill('SIGTERM');
    };
    process.once('SIGTERM', terminate);
    child.once('error', (error) => reject(new Failure(`${name} could not be started: ${error.message}`)));
    child.once('close', (code, signal) => {
      process.off('SIGTERM', terminate);
      if (code === 0) resolve();
      else reject(new Failure(`${name} failed with ${signal ?? `status ${code}`}.`));
    });
  });
}

/**
 * Runs the npm that started us, through Node, because on Windows `npm` is a batch file that needs a shell.
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function runNpm(args, options) {
  const cli = process.env.npm_execpath;
  const named = { name: `npm ${args[0]}`, ...options };
  return cli?.endsWith('npm-cli.js') ? run(process.execPath, [cli, ...args], named) : run('npm', args, named);
}

/**
 * Runs the command of an installed package, through Node for the same reason.
 * @param {string} packageName
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function runTool(packageName, args, options) {
  const folder = join(root, 'node_modules', packageName);
  const [[command, file]] = Object.entries(readJson(join(folder, 'package.json')).bin);
  return run(process.execPath, [join(folder, file), ...args], { name: `${command} ${args[0]}`, ...options });
}
