import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The scripts that the built page loads before it can draw: Vite names the entry and preloads its static imports.
 * @param {string} html
 */
export function pageScripts(html) {
  const tags = html.matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="([^"]+\.js)"/g);
  return [...new Set([...tags].map(([, path]) => path))];
}

/**
 * The page also waits for one dictionary, which it does not name.
 * @param {string} web The folder of the built page.
 */
export function largestDictionary(web) {
  const gzippedSize = (path) => statSync(join(web, `${path}.gz`)).size;
  return readdirSync(join(web, 'assets'))
    .filter((name) => /^dictionary\..+\.js$/.test(name))
    .map((name) => `/assets/${name}`)
    .reduce((a, b) => (gzippedSize(a) >= gzippedSize(b) ? a : b));
}
