import { join } from 'node:path';
import { root } from './paths.mjs';
import { readJson } from './read-json.mjs';
import { supportsNode } from './supports-node.mjs';

/** A failure whose message says all that a person needs, so it is printed without a stack. */
export class Failure extends Error {}

/**
 * Runs the body of a script on a Node that can build Tasuki.
 * @param {() => Promise<void>} body
 */
export async function script(body) {
  try {
    requireNode();
    endWithNpm();
    await body();
  } catch (error) {
    console.error(error instanceof Failure ? error.message : error);
    process.exit(1);
  }
}

/** On other versions npm leaves out the bundler's native code, and the build fails without saying why. */
function requireNode() {
  const range = readJson(join(root, 'package.json')).engines.node;
  if (supportsNode(range, process.versions.node)) return;
  const needed = range.match(/\d+\.\d+/g).join('+ or ');
  throw new Failure(
    `Tasuki needs Node ${needed}+, and this is ${process.versions.node}. Get a newer one from https://nodejs.org.`,
  );
}

/** npm passes SIGTERM only to the shell between it and us, and some shells die without passing it on. */
function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}
