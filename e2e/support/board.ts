import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fetchTransport } from '../../src/client/fetch-transport.ts';
import { PageClient } from '../../src/client/page-client.ts';
import { startServer } from './server-process.mjs';

export interface Board {
  /** The origin, with no slash at the end. It is the same after a restart. */
  url: string;
  /** The store's file. */
  db: string;
  as(handle: string): PageClient;
  /** Pass `SIGKILL` for a crash. */
  stop(signal?: NodeJS.Signals): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
  /** What the server has printed, across restarts. */
  output(): string;
  /** Stops the server and deletes its store. */
  remove(): Promise<void>;
}

/** A new board: the built server, on a free port and a scratch store. */
export async function openBoard(args: string[] = []): Promise<Board> {
  const folder = await mkdtemp(join(tmpdir(), 'tasuki-board-'));
  const db = join(folder, 'tasuki.db');
  const removeFolder = () => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  let server = await startServer({ db, args }).catch(async (error) => {
    await removeFolder();
    throw error;
  });
  let earlierOutput = '';
  const { url, port } = server;

  const board: Board = {
    url,
    db,
    as: (handle) => new PageClient({ transport: fetchTransport(url), actor: () => handle }),
    stop: (signal) => server.stop(signal),
    async start() {
      const next = await startServer({ db, port, args });
      earlierOutput += server.output();
      server = next;
    },
    async restart() {
      await board.stop();
      await board.start();
    },
    output: () => earlierOutput + server.output(),
    async remove() {
      await board.stop('SIGKILL');
      await removeFolder();
    },
  };
  return board;
}
