import type { BoardEvent } from '../../../domain/schemas/event.ts';
import { useSession } from '../session/session.ts';

export type Signal =
  /** A new connection. Whatever happened before it was not heard. */
  | { type: 'connected'; lastEvent: number }
  | { type: 'alive'; lastEvent: number }
  | { type: 'lost' }
  | { type: 'event'; event: BoardEvent };

export interface Stream {
  /** Says how the connection stands, and if it is lost, tries again at once. */
  report: () => void;
  close: () => void;
}

export const RETRY_MS = 1000;

/** The server pings every 15 seconds. */
export const SILENCE_MS = 35_000;

/** Listens to the server's events, and reconnects for ever; EventSource alone gives up on an error page. */
export function openStream(send: (signal: Signal) => void): Stream {
  let source: EventSource | undefined;
  let state: 'connecting' | 'open' | 'waiting';
  let lastEvent = 0;
  let timer: ReturnType<typeof setTimeout>;

  function connect(): void {
    source?.close();
    clearTimeout(timer);
    state = 'connecting';
    if (useSession.getState().screen !== 'open') return;
    source = new EventSource('/api/page/events');
    source.addEventListener('ping', ({ lastEventId }) => {
      const type = state === 'open' ? 'alive' : 'connected';
      state = 'open';
      lastEvent = Number(lastEventId);
      hear({ type, lastEvent });
    });
    source.onmessage = ({ data, lastEventId }) => {
      lastEvent = Number(lastEventId);
      hear({ type: 'event', event: JSON.parse(data) });
    };
    source.onerror = lose;
    after(SILENCE_MS, lose);
  }

  function hear(signal: Signal): void {
    after(SILENCE_MS, lose);
    send(signal);
  }

  function lose(): void {
    source?.close();
    state = 'waiting';
    after(RETRY_MS, connect);
    send({ type: 'lost' });
  }

  function after(milliseconds: number, run: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(run, milliseconds);
  }

  // A stream keeps the cookie that it was opened with.
  const unsubscribe = useSession.subscribe((now, before) => {
    if (now.screen !== before.screen || now.signIns !== before.signIns) connect();
  });

  connect();
  return {
    report: () => {
      if (state === 'open') send({ type: 'alive', lastEvent });
      else if (state === 'waiting') connect();
    },
    close: () => {
      unsubscribe();
      clearTimeout(timer);
      source?.close();
    },
  };
}
