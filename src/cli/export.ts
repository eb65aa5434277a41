import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { type ConnectionOptions, UnreachableError, UsageError } from './connection.ts';
import { printAnswer } from './print.ts';
import { openStream } from './stream-request.ts';

/** A file appears only once it is whole, so a failed export never replaces a good one. */
export async function exportBoard(file: string | undefined, options: ConnectionOptions): Promise<void> {
  const response = await openStream(options, { method: 'GET', path: '/api/v1/export' });
  if (file === undefined || file === '-') {
    return pipeline(whole(response), process.stdout, { end: false }).catch((error) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
  const partial = `${file}.${process.pid}.part`;
  try {
    await pipeline(whole(response), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } catch (error) {
    response.destroy();
    await rm(partial, { force: true });
    if (error instanceof UnreachableError) throw error;
    throw new UsageError(
      `Cannot write ${file} (${(error as NodeJS.ErrnoException).code}). Name another file.`,
    );
  }
  printAnswer({ file }, options, () => `Exported the board to ${file}.`);
}

async function* whole(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let tail = Buffer.alloc(0);
  try {
    for await (const chunk of chunks) {
      tail = Buffer.concat([tail, chunk.subarray(-200)]).subarray(-200);
      yield chunk;
    }
  } catch {
    // The missing last line says the same.
  }
  if (!tail.includes('\n{"end":true,'))
    throw new UnreachableError('The board stopped before the export was whole. Try again.');
}
