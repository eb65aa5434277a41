import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/**
 * Vite's `build.license` sees only the main bundle's JavaScript. This adds to its file the notices of the fonts,
 * of the workers' code and of `stylesheets`, the packages that reach the page as CSS.
 */
export function unseenLicenses(
  fileName: string,
  stylesheets: string[],
): { page: Plugin; worker: () => Plugin } {
  const workerFiles: string[] = [];
  return {
    worker: () => ({
      name: 'tasuki:worker-licenses',
      generateBundle(_options, bundle) {
        workerFiles.push(...sourcesOf(bundle));
      },
    }),
    page: {
      name: 'tasuki:unseen-licenses',
      applyToEnvironment: ({ name }) => name === 'client',
      generateBundle: {
        order: 'post',
        handler(_options, bundle) {
          const notices = bundle[fileName];
          if (notices?.type !== 'asset') return this.error(`Vite wrote no ${fileName}.`);
          const files = [
            ...sourcesOf(bundle),
            ...workerFiles,
            ...stylesheets.map((name) => `node_modules/${name}/`),
          ];
          const folders = new Set(files.flatMap((file) => packageFolder(file, this.environment.config.root)));
          let text = Buffer.from(notices.source).toString();
          for (const folder of [...folders].sort()) {
            const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
            const heading = `## ${name} - ${version}`;
            if (!text.includes(heading)) text += `\n${heading} (${license})\n\n${licenseText(folder)}\n`;
          }
          notices.source = text;
        },
      },
    },
  };
}

function sourcesOf(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle).flatMap((file) =>
    file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
  );
}

function packageFolder(file: string, root: string): string[] {
  const folder = /^(?!\0).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0];
  return folder ? [resolve(root, folder)] : [];
}

function licenseText(folder: string): string {
  const file = readdirSync(folder).find((name) => /^(licen[cs]e|copying)/i.test(name));
  return file ? readFileSync(join(folder, file), 'utf8').trim() : '';
}
