import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { Failure } from './script.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/**
 * The Chromium in TASUKI_CHROMIUM, else the one on PATH. With neither, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const setting = process.env.TASUKI_CHROMIUM;
  if (!setting) return NAMES.map(findOnPath).find(Boolean);
  const found = isProgram(setting) ? resolve(setting) : findOnPath(setting);
  if (!found)
    throw new Failure(`TASUKI_CHROMIUM is ${setting}, which is not a program. Correct it or unset it.`);
  return found;
}

/** @param {string} name */
function findOnPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
