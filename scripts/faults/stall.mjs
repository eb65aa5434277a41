import { setTimeout as sleep } from 'node:timers/promises';
import { audit } from './audit.mjs';
import { must, until } from './call.mjs';
import { Load } from './load.mjs';

const HOLDERS = `select from pg_stat_activity where backend_xid is not null and state = 'idle in transaction'
  and state_change < clock_timestamp() - interval '400 ms'`;

/** Freezes one of two servers in the middle of a write. */
export async function stall(trial) {
  await trial.start();
  const load = await new Load(trial).start();
  const [healthy, frozen] = trial.servers;
  let since;
  await until('a server is frozen while it holds the board', async () => {
    process.kill(frozen.pid, 'SIGSTOP');
    since = Date.now();
    await sleep(500);
    if ((await trial.store.query(HOLDERS)).length > 0) return true;
    process.kill(frozen.pid, 'SIGCONT');
    await load.progress(10);
  });
  await must(healthy, 'GET', '/tasks');
  await must(healthy, 'POST', '/members', { handle: 'meanwhile', kind: 'agent' });
  trial.report('until the other server wrote again', `${((Date.now() - since) / 1000).toFixed(1)} s`);
  process.kill(frozen.pid, 'SIGCONT');
  await load.progress(100);
  // Its idle connections ran out while it was frozen, which loses the requests that wait on them.
  await audit(trial, load, ['503 store_unavailable', 'no answer']);
}
