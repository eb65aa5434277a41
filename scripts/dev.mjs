import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { startServer } from '../e2e/support/server-process.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { root } from './lib/paths.mjs';
import { script } from './lib/script.mjs';

const outDir = join(root, '.cache', 'dev', 'node');
/** Not the store of `npm start`, so that a half-written migration cannot harm a real board. */
const db = join(root, '.tasuki', 'dev.db');

await script(async () => {
  await ensureInstalled();
  const vite = await import('vite');
  const port = await freePort();

  // The server compares Origin with Host, so the proxy must leave Host as the browser sent it.
  const proxy = {
    '/api/': { target: `http://127.0.0.1:${port}`, changeOrigin: false, configure: relayHangUps },
  };
  const page = await vite.createServer({ root, clearScreen: false, server: { proxy } });

  // Vite serves the page, but the server warns when its own folder for it is missing.
  mkdirSync(join(outDir, '..', 'web'), { recursive: true });
  const builder = await vite.createBuilder({
    root,
    mode: 'development',
    logLevel: 'warn',
    environments: { ssr: { build: { outDir, watch: {}, sourcemap: true } } },
  });
  const watcher = await builder.build(builder.environments.ssr);
  await serveEachBuild(watcher, port);

  await page.listen();
  page.printUrls();
  // Leaving through `exit` ends the server's process too.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
});

/** Restarts the server after each good build. Resolves after the first attempt, whether or not it worked. */
function serveEachBuild(watcher, port) {
  const command = [process.execPath, '--enable-source-maps', join(outDir, 'tasuki.js')];
  let server;
  let restarts = Promise.resolve();

  async function restart() {
    await server?.stop();
    server = await startServer({ command, db, port, args: process.argv.slice(2), showErrors: true });
    console.log('The server is running the latest source.');
  }

  return new Promise((resolve) => {
    watcher.on('event', ({ code }) => {
      if (code === 'BUNDLE_END') {
        restarts = restarts
          .then(restart)
          .catch(() => console.error('The server did not start. Waiting for a change.'));
      }
      if (code === 'END' || code === 'ERROR') resolve(restarts);
    });
  });
}

/** Otherwise the page's event stream would stay open, and silent, after a restart. */
function relayHangUps(proxy) {
  proxy.on('proxyRes', (answer, _request, response) => answer.once('error', () => response.destroy()));
}

async function freePort() {
  const probe = createTcpServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
