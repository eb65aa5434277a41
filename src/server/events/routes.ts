import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import { z } from 'zod';
import { validated } from '../http/input.ts';
import type { Route } from '../http/route.ts';
import type { Board } from '../write.ts';
import { eventsAfter, lastEventId } from './queries.ts';

const PING_MILLISECONDS = 15_000;

type Ping = (sent: number) => string;

const EventId = z.coerce.number('must be the id of an event').int().min(0);
const StreamQuery = z.object({ after: EventId.optional().describe('The same as Last-Event-ID.') });

export const eventRoutes: Route[] = [eventStream(() => ': ping')];

// A browser hides comments from the page, which needs a sign of life to tell a quiet board from a dead line.
export const pageEventRoutes: Route[] = [eventStream((sent) => `event: ping\nid: ${sent}\ndata: {}`)];

function eventStream(ping: Ping): Route {
  return {
    method: 'get',
    path: '/events',
    summary: 'Follow every change as server-sent events, from Last-Event-ID or from now',
    query: StreamQuery,
    mediaType: 'text/event-stream',
    handle: async (context, board) => {
      const given = context.req.header('Last-Event-ID') || context.req.query('after');
      const after = validated(EventId.optional(), given, 'Last-Event-ID');
      // An id from the future means that the store was replaced.
      const start = Math.min(after ?? Number.POSITIVE_INFINITY, await lastEventId(board.db));
      context.header('X-Accel-Buffering', 'no');
      return streamSSE(context, (stream) => follow(board, stream, start, ping));
    },
  };
}

/** Reads only as fast as the client does, so one that stalls costs a page of events and no more. */
async function follow(board: Board, stream: SSEStreamingApi, start: number, ping: Ping): Promise<void> {
  const closed = new AbortController();
  stream.onAbort(() => closed.abort());
  let sent = start;
  let pingAt = 0;
  while (!closed.signal.aborted) {
    if (Date.now() >= pingAt) {
      await stream.write(`${ping(sent)}\nretry: 1000\n\n`);
      pingAt = Date.now() + PING_MILLISECONDS;
    }
    const seen = board.feed.lastEvent;
    const events = await eventsAfter(board.db, sent);
    if (events.length === 0) {
      await board.feed.next(seen, pingAt - Date.now(), closed.signal);
      continue;
    }
    await stream.write(events.map((event) => `id: ${event.id}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
    sent = events.at(-1)?.id ?? sent;
  }
}
