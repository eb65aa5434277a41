// npm runs this before it packs Tasuki, and in its temporary clone when it installs from a git URL.
import { copyFileSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ensureBuilt } from './lib/build.mjs';
import { ensureInstalled, installIn } from './lib/install.mjs';
import { root } from './lib/paths.mjs';
import { script } from './lib/script.mjs';

await script(async () => {
  // For a git URL npm runs this twice: within an install of its own in the clone, then to pack the clone.
  if (process.env._PACOTE_NO_PREPARE_) return;
  await ensureInstalled();
  await ensureBuilt(join(root, 'dist'));
  await repairGlobalInstall();
});

/**
 * That inner install inherits --global, so it replaces the destination with a link to the clone, which npm
 * deletes afterwards (https://github.com/npm/cli/issues/8440). Put back a real folder, with its dependencies.
 */
async function repairGlobalInstall() {
  const { npm_config_global, npm_config_location, npm_config_global_prefix: prefix } = process.env;
  const global = npm_config_global === 'true' || npm_config_location === 'global';
  // `npm link` and `npm install --global .` link to a person's own checkout, and mean to.
  const temporary = root.includes(`${sep}_cacache${sep}`);
  if (!global || !temporary || !prefix) return;

  const destination = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'tasuki');
  const linked = lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!linked || realpathSync(destination) !== realpathSync(root)) return;

  unlinkSync(destination);
  mkdirSync(destination);
  for (const file of ['package.json', 'package-lock.json'])
    copyFileSync(join(root, file), join(destination, file));
  await installIn(destination, ['ci', '--omit=dev']);
}
