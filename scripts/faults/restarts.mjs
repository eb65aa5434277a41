import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { audit } from './audit.mjs';
import { call } from './call.mjs';
import { Load } from './load.mjs';

const RESTARTS = 10;

export async function restarts(trial) {
  const { database } = trial.store;
  await trial.start();
  const load = await new Load(trial).start();
  let slowest = 0;
  for (let restart = 0; restart < RESTARTS; restart++) {
    await database.stop(restart % 2 ? 'immediate' : 'fast');
    await sleep(700);
    for (const server of trial.servers) {
      const { status, answer } = await call(server, 'GET', '/tasks');
      assert.deepEqual([status, answer.code], [503, 'store_unavailable']);
    }
    await database.start();
    const back = Date.now();
    await load.progress(1);
    slowest = Math.max(slowest, Date.now() - back);
    await load.progress(100);
  }
  trial.report('restarts, half of them crashes', RESTARTS);
  trial.report('longest from its return to a write', `${slowest} ms`);
  await audit(trial, load, ['503 store_unavailable']);
  assert.equal(load.follower.connections, 1, 'The stream should have carried on.');
}
