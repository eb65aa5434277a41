import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(new URL('../..', import.meta.url)));

/** Where the build goes. With a folder each, several builds can be tested at once. */
export const dist = resolve(root, process.env.TASUKI_DIST || 'dist');

export const builtCommand = join(dist, 'node', 'tasuki.js');
