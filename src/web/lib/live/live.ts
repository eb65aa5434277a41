import { create } from 'zustand';
import type { BoardEvent } from '../../../domain/schemas/event.ts';
import { refresh } from '../refresh.ts';
import { checkSession } from '../session/check-session.ts';
import { forgetRedacted } from './forget.ts';
import { isReallyLost } from './really-lost.ts';
import { runningExecutions } from './running.ts';
import { shareStream } from './shared-stream.ts';
import { touches } from './touches.ts';

export const useConnection = create<'connecting' | 'live' | 'lost'>(() => 'connecting');

/** A lone event shows at once; a stream of them is read in batches this far apart. */
const BATCH_MS = 200;

/** The events of one write arrive within this. */
const GATHER_MS = 5;

let batch: BoardEvent[] = [];
let flushedAt = Number.NEGATIVE_INFINITY;

/** Keeps every query up to date. Call it before the first read. */
export function goLive(): void {
  let broken = false;
  shareStream(async (signal) => {
    broken = signal.type === 'lost';
    if (broken) {
      const lost = await isReallyLost();
      if (broken) useConnection.setState(lost ? 'lost' : 'connecting', true);
      return;
    }
    // The server may have come back with sign-in turned on or off.
    if (useConnection.getState() === 'lost') void checkSession();
    useConnection.setState('live', true);
    if (signal.type === 'event') collect(signal.event);
    // Reading afresh covers any time unheard, even if the server came back with another store.
    if (signal.type === 'connected') void refresh();
  });
}

function collect(event: BoardEvent): void {
  if (batch.push(event) > 1) return;
  setTimeout(flush, Math.max(GATHER_MS, flushedAt + BATCH_MS - performance.now()));
}

function flush(): void {
  const events = batch;
  batch = [];
  flushedAt = performance.now();
  const running = runningExecutions();
  forgetRedacted(events);
  // Once more afterwards, for the parsed Markdown of the text that was on the screen.
  void refresh((query) => events.some((event) => touches(event, query, running))).then(() =>
    setTimeout(forgetRedacted, BATCH_MS, events),
  );
}
