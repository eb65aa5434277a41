import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A relay to a database, so that one server can lose it while the other tests keep it. */
export async function breakableLine(location) {
  const url = new URL(location);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set();
  let broken = false;
  const relay = createServer((near) => {
    if (broken) return near.destroy();
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .setNoDelay()
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  url.host = `127.0.0.1:${relay.address().port}`;
  return {
    location: url.href,
    cut() {
      broken = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      broken = false;
    },
  };
}
