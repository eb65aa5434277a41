import assert from 'node:assert/strict';
import { call, must } from './call.mjs';
import { LIMIT_CASES } from './limit-cases.mjs';
import { upload } from './upload.mjs';

const ANSWER_DEADLINE_MS = 10_000;

export async function limits(trial) {
  await trial.start(1);
  const [server] = trial.servers;
  await must(server, 'POST', '/members', { handle: 'agent', kind: 'agent' });
  const send = (method, path, body, options) =>
    call(server, method, path, body, { deadline: ANSWER_DEADLINE_MS, ...options });
  send.padded = (bytes, stated) => upload(server, bytes, { stated, deadline: ANSWER_DEADLINE_MS });

  for (const { name, under, over, attempt } of LIMIT_CASES) {
    const figures = [];
    for (const [size, expected] of [under, over]) {
      const { id } = await must(server, 'POST', '/tasks', { title: name, assignee: 'agent' });
      const started = performance.now();
      const outcome = await attempt(send, size, `/tasks/${id}`);
      figures.push(`${size}: ${outcome} in ${Math.round(performance.now() - started)} ms`);
      assert.equal(outcome, expected, `${name} at ${size}`);
    }
    trial.report(name, figures.join('; '));
  }
}
