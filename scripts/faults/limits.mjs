import assert from 'node:assert/strict';
import { call, must } from './call.mjs';
import { LIMIT_CASES } from './limit-cases.mjs';
import { upload } from './upload.mjs';

const ANSWER_DEADLINE_MS = 10_000;

export async function limits(trial) {
  await trial.start(1);
  const [server] = trial.servers;
  const send = (method, path, body, options) =>
    call(server, method, path, body, { deadline: ANSWER_DEADLINE_MS, ...options });
  send.padded = (path, spaces, text, stated) =>
    upload(server, path, spaces, text, { stated, deadline: ANSWER_DEADLINE_MS });

  await importRecord(trial, server, send);
  await must(server, 'POST', '/members', { handle: 'agent', kind: 'agent' });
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

/** Apart from the others, since it needs a board with no tasks. */
async function importRecord(trial, server, send) {
  const copy = await (await fetch(`${server.url}/api/v1/export`)).text();
  const firstRecord = Buffer.from(copy).indexOf('\n');
  const [under, over] = [4 * 2 ** 20, 200 * 2 ** 20];
  assert.equal(await send.padded('/import', over - firstRecord, copy), 413);
  assert.equal(await send.padded('/import', under - firstRecord, copy), 201);
  trial.report('record of an import (bytes)', `${under}: 201; ${over}: 413`);
}
