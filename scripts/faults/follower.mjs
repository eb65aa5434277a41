import { setTimeout as sleep } from 'node:timers/promises';

/** Follows the event stream from its start as a client should, with Last-Event-ID after each break. */
export function follow(trial) {
  const stopped = new AbortController();
  const follower = { events: [], connections: 0 };

  async function read(server) {
    const response = await fetch(`${server.url}/api/v1/events`, {
      headers: { 'Last-Event-ID': String(follower.events.at(-1)?.id ?? 0) },
      signal: stopped.signal,
    });
    if (response.ok) follower.connections++;
    for await (const { id, type, at } of eventsOf(response.body)) follower.events.push({ id, type, at });
  }

  const following = (async () => {
    while (!stopped.signal.aborted) {
      if (trial.servers[0]) await read(trial.servers[0]).catch(() => {});
      await sleep(20);
    }
  })();
  trial.defer(() => {
    stopped.abort();
    return following;
  });
  return follower;
}

export async function* eventsOf(chunks) {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of chunks) {
    const messages = (rest + decoder.decode(chunk, { stream: true })).split('\n\n');
    rest = messages.pop();
    for (const message of messages) {
      const data = /^data: (.*)$/m.exec(message)?.[1];
      if (data) yield JSON.parse(data);
    }
  }
}
