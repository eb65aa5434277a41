import { expect, test } from 'vitest';
import { z } from 'zod';
import { testBoard } from '../testing/test-board.ts';

const NOTE = `Decisions: A key, because retries repeat
Open questions:
- Three?
- Five?
Files touched: a.ts
Checks run: npm test: passed`;

const PACKET = '{"goal": "Find it", "verified_facts": ["At the depot"], "next_steps": ["Call"]}';

/** A validator made from the published JSON Schema, as a client in another language would have. */
function validatorOf(schema, { components }) {
  const text = JSON.stringify({ ...schema, $defs: components.schemas });
  return z.fromJSONSchema(JSON.parse(text.replaceAll('#/components/schemas/', '#/$defs/')));
}

test('real answers have the statuses and shapes that the document gives', async () => {
  const { app } = await testBoard();
  const document = await (await app.request('/api/v1/openapi.json')).json();
  expect(document.openapi).toMatch(/^3\.1/);

  const call = async (route, id, body, { actor = 'owner', refused = false } = {}) => {
    const [method, path] = route.split(' ');
    const response = await app.request(`/api/v1${path.replace('{id}', id)}`, {
      method,
      headers: { 'Tasuki-Actor': actor },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    const { responses, requestBody } = document.paths[`/api/v1${path.split('?')[0]}`][method.toLowerCase()];
    const described = responses[refused ? 'default' : response.status];
    expect(described, `${route} answered ${response.status}`).toBeDefined();
    const { schema } = described.content[response.headers.get('Content-Type').split(';')[0]];
    expect(validatorOf(schema, document).safeParse(answer).error, route).toBeUndefined();
    if (body) validatorOf(requestBody.content['application/json'].schema, document).parse(body);
    return answer;
  };

  await call('POST /members', '', { handle: 'haiku', kind: 'agent', model: null });
  await call('PATCH /members/{id}', 'haiku', { retired: true });
  await call('POST /tasks', '', { title: 'Retry', assignee: 'sonnet', dueAt: '2027-03-01T17:00:00Z' });
  await call('PATCH /tasks/{id}', 'T-1', { status: 'in_review' });
  const transfer = await call('POST /tasks/{id}/transfers', 'T-1', { to: 'opus' });
  await call('POST /transfers/{id}/note-request', transfer.id);
  const note = await call('POST /tasks/{id}/comments', 'T-1', { body: NOTE }, { actor: 'opus' });
  const item = note.handoff.fields.decisions[0].id;
  const pin = await call('POST /tasks/{id}/pins', 'T-1', { comment: note.id, item });
  const { id } = await call('POST /tasks/{id}/questions', 'T-1', { body: 'May I?', kind: 'approval' });
  for (const path of ['health', 'members', 'tasks', 'questions', 'inbox']) await call(`GET /${path}`);
  await call('POST /questions/{id}/answer', id, { approved: true });
  await call('POST /questions/{id}/deferral', note.questions[0].id);
  await call('POST /questions/{id}/dismissal', note.questions[0].id);
  await call('POST /questions/{id}/withdrawal', note.questions[1].id, undefined, { actor: 'opus' });
  await call('POST /transfers/{id}/waiver', transfer.id, { reason: 'Nothing to tell' });
  for (const path of ['', '/transfers', '/comments']) await call(`GET /tasks/{id}${path}`, 'T-1');
  await call('GET /questions/{id}', id);
  await call('GET /comments/{id}', note.id);
  await call('GET /members/{id}', 'opus');
  await call('DELETE /pins/{id}', pin.id);
  await call('POST /tasks/{id}/send-back', 'T-1', { remark: 'Again' });
  await call('POST /tasks/{id}/acceptance', 'T-1', {}, { refused: true });
  await call('POST /tasks/{id}/transfers', 'T-1', { to: null, status: 'in_review' });
  await call('POST /tasks/{id}/acceptance', 'T-1', {});

  const task = (await call('POST /tasks', '', { title: 'Late parcel', assignee: 'sonnet' })).id;
  const asSonnet = (route, id, body = undefined) => call(route, id, body, { actor: 'sonnet' });
  await asSonnet('PUT /runners/{id}', 'laptop', { repos: ['shop'] });
  const [job] = (await asSonnet('GET /jobs?runner=laptop', '')).items;
  const run = await asSonnet('POST /tasks/{id}/executions', task, { job: job.id });
  const events = [
    { type: 'command', command: 'npm test', exitCode: 1, output: 'No' },
    { type: 'file', path: 'b.ts', at: null },
    { type: 'identity', account: 'spare' },
    { type: 'thinking_dropped', reason: 'model_binding_mismatch' },
  ];
  await asSonnet('POST /executions/{id}/events', run.id, { events });
  await asSonnet('PATCH /executions/{id}', run.id, {
    state: 'succeeded',
    usage: { costUsd: 1 },
    closingText: NOTE,
  });
  await asSonnet('PUT /tasks/{id}/workspace', task, {
    repo: 'shop',
    branch: 'b',
    baseCommit: 'abc1',
    merged: false,
  });
  await call('PUT /tasks/{id}/authority', task, { allowed: ['email'] });
  const operation = await asSonnet('POST /tasks/{id}/operations', task, {
    action: 'email',
    key: 'a',
    summary: 'Hi',
  });
  await asSonnet('POST /tasks/{id}/operations', task, { action: 'refund', key: 'b', summary: '$5' });
  await asSonnet('PATCH /operations/{id}', operation.id, { state: 'uncertain' });
  const packet = await call('POST /tasks/{id}/comments', task, { body: PACKET });
  const fact = packet.handoff.packet.facts[0].id;
  await call('POST /comments/{id}/fact-checks', packet.id, { fact, evidence: 'SCAN-2' });
  await asSonnet('POST /messages', '', {});
  await asSonnet('DELETE /runners/{id}', 'laptop');
  for (const path of ['', '/brief', '/comments', '/executions', '/workspace', '/authority', '/operations'])
    await call(`GET /tasks/{id}${path}`, task);
  for (const path of ['', '/events']) await call(`GET /executions/{id}${path}`, run.id);
  await call('GET /operations/{id}', operation.id);
  for (const path of ['inbox', 'packet.schema.json']) await call(`GET /${path}`);
  expect(Object.keys(document.paths).filter((path) => !path.startsWith('/api/v1/'))).toEqual([]);
});
