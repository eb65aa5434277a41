import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Hono } from 'hono';
import open from 'open';
import { mcpOverHttp } from '../agents/mcp/http.ts';
import { OWNER } from '../domain/member.ts';
import { createApp } from '../server/http/app.ts';
import { listen } from '../server/listen.ts';
import { openBoard } from '../server/open-board.ts';
import { Refusal } from '../server/refusal.ts';
import { addSample } from '../server/sample/add-sample.ts';
import { StartError } from '../server/start-error.ts';
import { keepSweeping } from '../server/sweep.ts';
import { type Board, transact } from '../server/write.ts';

interface ServeOptions {
  port: number;
  host: string;
  db?: string;
  sample?: boolean;
  open: boolean;
}

const DEFAULT_STORE = join('.tasuki', 'tasuki.db');

/** Resolves with the exit code once the board answers; the process then lives until it is signalled. */
export async function serve(options: ServeOptions, pageFolder: string): Promise<number> {
  try {
    let board!: Board;
    const { url, close } = await listen(options.host, options.port, async () => {
      board = await openStore(options);
      const mcp = mcpOverHttp((request) => app.fetch(request), board.clock);
      const app: Hono = createApp(board, { pageFolder, mcp });
      return app.fetch;
    });
    const stopSweeping = keepSweeping(board);
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.once(signal, () => {
        stopSweeping();
        close();
        void board.db.destroy().finally(() => process.exit());
      });
    }
    console.log(`Tasuki is running at ${url}`);
    // A machine with no browser is no fault: the address is on the screen.
    if (options.open) (await open(url).catch(() => undefined))?.on('error', () => {});
    return 0;
  } catch (error) {
    if (!(error instanceof StartError || error instanceof Refusal)) throw error;
    console.error(error.message);
    return 1;
  }
}

async function openStore({ db, sample }: ServeOptions): Promise<Board> {
  if (db && /^\w[\w+]+:\/\//.test(db))
    throw new StartError('--db takes the path of a SQLite file, not a URL.');
  const board = await openBoard(db ?? DEFAULT_STORE);
  const ignore = join(dirname(DEFAULT_STORE), '.gitignore');
  if (!db && !existsSync(ignore)) writeFileSync(ignore, '*\n');
  if (sample) await transact(board, OWNER, addSample);
  return board;
}
