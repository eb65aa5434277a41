import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { must, until } from './call.mjs';
import { eventsOf, follow } from './follower.mjs';
import { memoryOf } from './trial.mjs';

const READERS = 20;
const EDITS = 1500;
const GROWTH_MIB = 150;

/** Streams that are opened and never read, while far more is written than their sockets hold. */
export async function deafReaders(trial) {
  await trial.start(1);
  const [server] = trial.servers;
  await must(server, 'POST', '/tasks', { title: 'Edited' });
  // An edit's event carries the old labels and the new, which makes it large.
  const edit = async (count) => {
    for (let round = 0; round < count; round++) {
      const labels = Array.from({ length: 50 }, (_, index) => `${round}-${index}${'🎽'.repeat(40)}`);
      await must(server, 'PATCH', '/tasks/T-1', { labels });
    }
  };
  await edit(200);
  const before = memoryOf(server, 'VmRSS');

  const streams = await Promise.all(Array.from({ length: READERS }, () => open(trial, server)));
  const follower = follow(trial);
  await edit(EDITS);
  const [{ last }] = await trial.store.query('select max(id) as last from events');
  await until('a reader that does read has every event', () => follower.events.length === last);
  const after = memoryOf(server, 'VmRSS');

  let [expected, bytes] = [1, 0];
  for await (const event of eventsOf(streams[0])) {
    assert.equal(event.id, expected++, 'A reader that woke up missed an event.');
    bytes += Buffer.byteLength(JSON.stringify(event));
    if (event.id === last) break;
  }
  assert.equal(expected, last + 1, 'A stream ended early.');
  trial.report(
    'streams never read',
    `${READERS}, each owed ${last} events, ${Math.round(bytes / 2 ** 20)} MiB`,
  );
  trial.report('memory before and after', `${before} MiB, ${after} MiB`);
  assert(after - before < GROWTH_MIB, `The server grew by ${GROWTH_MIB} MiB or more.`);
}

async function open(trial, server) {
  const request = get(`${server.url}/api/v1/events`, { agent: false, headers: { 'Last-Event-ID': '0' } });
  trial.defer(() => request.destroy());
  const [response] = await once(request, 'response');
  request.on('error', () => {});
  return response.on('error', () => {});
}
