import { expect, test } from 'vitest';
import { HANDOFF_INSTRUCTION } from '../../domain/brief/handoff-instruction.ts';
import { claude, codex, end, prompt, start, stop } from './testing/payloads.ts';
import { NOTE, testSession } from './testing/test-session.ts';

test('a stop with no note is held twice, and not a third time', async () => {
  const { fire, take, owner } = await testSession();
  await take();
  expect(await fire(stop())).toContain(HANDOFF_INSTRUCTION);
  expect(await fire(stop(HANDOFF_INSTRUCTION))).toContain(HANDOFF_INSTRUCTION);
  expect(await fire(stop())).toBeUndefined();
  expect((await owner.listComments('T-1')).total).toBe(0);
});

test('a note lets the agent stop, until it changes another file', async () => {
  const { fire, take, postNote, write, skip, owner } = await testSession();
  await take();
  await skip(-5);
  await postNote();
  expect(await fire(stop(NOTE))).toBeUndefined();
  expect((await owner.listComments('T-1')).total).toBe(1);
  await skip(5);
  await fire(claude.wrote(write('late.js')));
  expect(await fire(stop())).toContain(HANDOFF_INSTRUCTION);
});

test('a note given as the closing text counts', async () => {
  const { fire, take, owner, executions } = await testSession();
  await take();
  expect(await fire(stop(NOTE))).toBeUndefined();
  const [{ id }] = await executions();
  expect((await owner.listComments('T-1')).items).toMatchObject([
    { kind: 'handoff', author: 'sonnet', execution: id },
  ]);
});

test("a person's comment reaches the agent once, and never a subagent", async () => {
  const { fire, take, owner } = await testSession();
  await take();
  await owner.comment('T-1', { body: 'Mind the overflow.' });
  expect(await fire({ ...claude.passed('ls'), agent_id: 'sub' })).toBeUndefined();
  expect(await fire(claude.before('post_comment', 'T-1'))).toBeUndefined();
  expect(await fire(claude.failed('false', 'Exit code 1'))).toContain('Mind the overflow.');
  expect(await fire(prompt())).toBeUndefined();
});

test('reassigned in mid-run, it is told to hand off, and its note frees the task for the next agent', async () => {
  const { fire, take, postNote, executions, write, owner, opus } = await testSession();
  await take();
  await fire(claude.wrote(write('a.js')));
  expect((await owner.transfer('T-1', { to: 'opus' })).note.state).toBe('pending');
  expect(await fire(claude.passed('npm test'))).toMatch(/hand ?off/i);
  await postNote();
  expect(await executions()).toMatchObject([{ state: 'stopped', commands: 1, hasDiff: true }]);
  expect((await owner.listTransfers('T-1')).items.at(-1).note.state).toBe('present');
  expect((await opus.startExecution('T-1')).state).toBe('live');
});

test('reassigned and silent, it frees the task when its holds run out', async () => {
  const { fire, take, executions, owner } = await testSession();
  await take();
  await owner.transfer('T-1', { to: 'opus' });
  for (const state of ['live', 'live', 'stopped']) {
    await fire(stop());
    expect(await executions()).toMatchObject([{ state }]);
  }
  expect((await owner.getTask('T-1')).gap).toBe('missing');
});

test('a person stopping it is passed on, and its last note starts no new execution', async () => {
  const { fire, take, postNote, executions, owner } = await testSession();
  await take();
  await owner.editExecution((await executions())[0].id, { state: 'stopped' });
  expect(await fire(claude.passed('ls'))).toContain('has been stopped');
  await postNote();
  expect(await fire(stop())).toBeUndefined();
  expect(await executions()).toMatchObject([{ state: 'stopped', endedBy: 'owner' }]);
});

test.each([
  ['in_progress', 'stopped'],
  ['in_review', 'succeeded'],
  ['done', 'succeeded'],
  ['cancelled', 'stopped'],
])('a session that leaves its task %s has %s', async (status, state) => {
  const { fire, take, postNote, executions, sonnet } = await testSession();
  await take();
  await postNote();
  await sonnet.editTask('T-1', { status });
  await fire(end());
  expect(await executions()).toMatchObject([{ state }]);
  expect((await sonnet.getTask('T-1')).status).toBe(status);
});

test("under a runner it adds Codex's model, passes messages and holds the stop, and records nothing", async () => {
  const { fire, executions, sonnet, owner } = await testSession();
  const { id } = await sonnet.startExecution('T-1', { model: null });
  const env = { TASUKI_TASK: 'T-1', TASUKI_EXECUTION: id };
  expect(await fire(start(), env)).toBeUndefined();
  await owner.comment('T-1', { body: 'Mind the overflow.' });
  expect(await fire(codex.ran('ls'), env)).toContain('Mind the overflow.');
  expect(await fire(stop(NOTE), env)).toBeUndefined();
  for (const held of [true, true, false]) expect(Boolean(await fire(stop(), env))).toBe(held);
  await fire(end(), env);
  expect(await executions()).toMatchObject([{ state: 'live', model: 'gpt-6.3-astra', commands: 0 }]);
});
