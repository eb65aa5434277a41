/**
 * The scripts that the built page loads before it can draw: Vite names the entry and preloads its static imports.
 * @param {string} html
 */
export function pageScripts(html) {
  const tags = html.matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="([^"]+\.js)"/g);
  return [...new Set([...tags].map(([, path]) => path))];
}
