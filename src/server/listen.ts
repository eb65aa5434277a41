import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';

import { StartError } from './start-error.ts';

type Handler = (request: Request) => Response | Promise<Response>;

export interface Listener {
  url: string;
  close: () => void;
}

/**
 * Takes the port first and starts the app second, so that a port in use leaves the store untouched.
 * A request that comes in between waits for the app.
 */
export async function listen(host: string, port: number, start: () => Promise<Handler>): Promise<Listener> {
  let handler: Promise<Handler>;
  const server = createAdaptorServer({ fetch: async (request) => (await handler)(request) }) as Server;
  // An import may take longer to upload than Node's five minutes.
  server.requestTimeout = 0;
  const close = (): void => {
    server.close();
    server.closeAllConnections();
  };
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      const cause =
        error.code === 'EADDRINUSE'
          ? 'is in use, perhaps by another board'
          : `cannot be used on ${host} (${error.code})`;
      reject(new StartError(`Port ${port} ${cause}. Choose another with --port or --host.`));
    });
    server.listen(port, host, () => {
      handler = start();
      handler.then(() => resolve(), reject);
    });
  }).catch((error) => {
    close();
    throw error;
  });
  const { port: taken } = server.address() as AddressInfo;
  // A browser cannot open the address that stands for every address.
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return { url: `http://${name.includes(':') ? `[${name}]` : name}:${taken}`, close };
}
