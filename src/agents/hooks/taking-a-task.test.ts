import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { claude, codex, end, prompt, start, stop } from './testing/payloads.ts';
import { NOTE, testSession } from './testing/test-session.ts';

const GIVEN = { TASUKI_TASK: 'T-1' };
const BRIEF = /^# T-1: Fix the sum/;

test('work that has no task makes no request and leaves no file', async () => {
  const { fire, network, store, write } = await testSession();
  for (const event of [start(), prompt(), claude.passed('ls'), claude.wrote(write('a')), stop(NOTE), end()])
    expect(await fire(event)).toBeUndefined();
  expect(network.requests).toBe(0);
  expect(existsSync(store.folder)).toBe(false);
});

test.each([
  ['Claude Code', claude, 'claude-opus-5-6'],
  ['Codex', codex, 'gpt-6.3-astra'],
])('%s taking a task starts one execution, and gets no second brief', async (_, cli, model) => {
  const { fire, executions, owner } = await testSession();
  expect(await fire(cli.tool('take_task', 'T-1'))).toBeUndefined();
  await fire(cli.tool('take_task', 'T-1'));
  expect(await executions()).toMatchObject([{ state: 'live', model, sessionId: 'one' }]);
  expect((await owner.getTask('T-1')).status).toBe('in_progress');
});

test("looking at a task, or at another's brief, takes nothing", async () => {
  const { fire, executions, owner } = await testSession();
  await owner.createTask({ title: 'Other', assignee: 'opus' });
  await fire(claude.tool('get_history', 'T-1'));
  await fire(claude.tool('get_brief', 'T-2'));
  await fire({ ...claude.tool('take_task', 'T-1'), hook_event_name: 'PostToolUseFailure' });
  expect([...(await executions()), ...(await executions('T-2'))]).toEqual([]);
});

test('writing to a task that it holds takes it, and brings the brief', async () => {
  const { fire, executions } = await testSession();
  expect(await fire(claude.tool('post_comment', 'T-1'))).toMatch(BRIEF);
  expect(await executions()).toHaveLength(1);
});

test('a task from the environment starts with no model, which is no change when it becomes known', async () => {
  const { fire, executions, owner } = await testSession();
  expect(await fire(start(), GIVEN)).toMatch(BRIEF);
  expect(await executions()).toMatchObject([{ model: null }]);
  await fire(claude.passed('ls'), GIVEN);
  await fire({ ...claude.passed('ls'), agent_id: 'sub', model: 'claude-haiku' }, GIVEN);
  expect(await executions()).toMatchObject([{ model: 'claude-opus-5-6' }]);
  expect((await owner.listTransfers('T-1')).total).toBe(1);
});

test("a task from the environment that is another's is refused once", async () => {
  const { fire, owner } = await testSession();
  await owner.transfer('T-1', { to: 'opus' });
  expect(await fire(start(), GIVEN)).toContain('held by opus');
  expect(await fire(claude.passed('ls'), GIVEN)).toBeUndefined();
});

test('the brief comes again after compact, resume and clear, but never twice in a row', async () => {
  const { fire, take, executions } = await testSession();
  await take();
  expect(await fire(start('compact'))).toMatch(BRIEF);
  expect(await fire(start('compact'))).toBeUndefined();
  await fire(end());
  expect(await fire(start('resume'))).toMatch(BRIEF);
  expect(await fire(start('resume'))).toBeUndefined();
  await fire(end('clear'));
  expect(await fire({ ...start('clear'), session_id: 'two' })).toMatch(BRIEF);
  expect(await fire({ ...start('clear'), session_id: 'three' })).toBeUndefined();
  expect((await executions()).map(({ state }) => state)).toEqual(['stopped', 'stopped', 'live']);
});

test('taking another task ends the first execution; reading its brief does not', async () => {
  const { fire, take, executions, owner } = await testSession();
  await owner.createTask({ title: 'Other', assignee: 'sonnet' });
  await take();
  await fire(claude.tool('get_brief', 'T-2'));
  expect(await executions('T-2')).toEqual([]);
  await take('T-2');
  expect(await executions()).toMatchObject([{ state: 'stopped' }]);
  expect(await executions('T-2')).toMatchObject([{ state: 'live' }]);
});

test("work done while the last holder's execution is live is recorded once that ends", async () => {
  const { fire, take, recorded, owner, opus } = await testSession();
  await owner.transfer('T-1', { to: 'opus' });
  const { id } = await opus.startExecution('T-1');
  await owner.transfer('T-1', { to: 'sonnet' });
  expect(await take()).toContain('another execution of T-1 is still live');
  expect(await fire(claude.passed('early'))).toBeUndefined();
  await opus.editExecution(id, { state: 'stopped' });
  await fire(claude.passed('late'));
  expect(await recorded('command')).toMatchObject([{ command: 'early' }, { command: 'late' }]);
});
