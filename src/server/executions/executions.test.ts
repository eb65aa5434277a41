import { expect, test } from 'vitest';
import { changed, kindsInInbox, NOTE, ran, runningTask, timeOn } from '../testing/stories.ts';
import { refusalOf, testBoard } from '../testing/test-board.ts';

const codeOf = async (call) => (await refusalOf(call)).code;
const lastTransfer = async ({ owner }, task) => (await owner.listTransfers(task)).items.at(-1);

async function running(start = {}) {
  const made = await testBoard();
  return { ...made, ...(await runningTask(made, start)) };
}

test('only the holder starts an execution, one at a time, and only it reports', async () => {
  const { owner, sonnet, opus, task, run } = await running();
  expect(await owner.getTask(task)).toMatchObject({ status: 'in_progress', pickedUp: true });
  expect(await owner.getExecution(run)).toMatchObject({ model: 'Sonnet 5.5', account: 'team' });
  expect((await sonnet.comment(task, { body: 'On it' })).execution).toBe(run);
  expect(await codeOf(sonnet.startExecution(task))).toBe('execution_live');
  expect(await codeOf(opus.startExecution(task))).toBe('not_the_holder');
  expect(await codeOf(opus.recordRunEvents(run, { events: [] }))).toBe('not_your_execution');
  expect(await codeOf(owner.editExecution(run, { state: 'succeeded' }))).toBe('not_your_execution');
  await sonnet.editExecution(run, { state: 'failed' });
  expect(await codeOf(sonnet.editExecution(run, { state: 'succeeded' }))).toBe('execution_ended');
  const starts = await Promise.allSettled([1, 2, 3, 4].map(() => sonnet.startExecution(task)));
  expect(starts.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

test('a lease is renewed by events, runs out, and is revived unless another has started', async () => {
  const { owner, sonnet, skip, task, run, record } = await running();
  const stateAfter = (seconds) => skip(seconds).then(async () => (await owner.getExecution(run)).state);
  await skip(400);
  await record();
  expect([await stateAfter(400), await stateAfter(201)]).toEqual(['live', 'lost']);
  expect((await owner.getTask(task)).running).toBeNull();
  expect((await record()).stop).toBe(false);
  expect([await stateAfter(0), await stateAfter(601)]).toEqual(['live', 'lost']);
  await sonnet.startExecution(task);
  expect((await record(changed('a.ts'))).stop).toBe(true);
  expect(await owner.getExecution(run)).toMatchObject({ state: 'lost', files: 1 });
});

test('a run that a person stopped is told so, and stays stopped when it reports', async () => {
  const { owner, sonnet, task, run, record } = await running();
  await owner.editExecution(run, { state: 'stopped' });
  expect((await record()).stop).toBe(true);
  const report = { state: 'succeeded', usage: { costUsd: 0.5 } };
  expect(await sonnet.editExecution(run, report)).toMatchObject({ ...report, state: 'stopped' });
  expect((await owner.getTask(task)).status).toBe('in_progress');
});

test('an event with a repeated id is ignored', async () => {
  const { owner, run, record } = await running();
  await record(ran('a', 0, { id: '1' }), ran('b', 0, { id: '1' }), ran('c', 0));
  await record(ran('d', 0, { id: '1' }), ran('c', 0), ran('e', 3_221_225_477, { id: '2' }));
  expect((await owner.listRunEvents(run)).items.map(({ command }) => command)).toEqual(['a', 'c', 'c', 'e']);
});

test('output keeps its last 4 KB and a diff its first 2 MB, and both say when they were cut', async () => {
  const { owner, sonnet, run, record } = await running();
  await record(ran('a', 0, { output: 'x'.repeat(4096) }), ran('b', 0, { output: `${'門'.repeat(2000)}ok` }));
  expect((await owner.listRunEvents(run)).items).toMatchObject([
    { output: 'x'.repeat(4096), outputCut: false },
    { output: `${'門'.repeat(1364)}ok`, outputCut: true },
  ]);
  const line = `+${'門'.repeat(340)}ab\n`;
  for (const lines of [2048, 2049]) {
    const { diff, diffCut } = await sonnet.editExecution(run, { diff: line.repeat(lines) });
    expect([Buffer.byteLength(diff), diffCut]).toEqual([2 * 1024 * 1024, lines > 2048]);
  }
});

test('a run whose task is reassigned is told once, no longer steers, and holds the next one back', async () => {
  const made = await running();
  const { owner, sonnet, opus, task, run, record } = made;
  expect((await owner.transfer(task, { to: 'opus' })).note.state).toBe('pending');
  expect(await kindsInInbox(made)).toEqual([]);
  expect(await record()).toEqual({ stop: false, messages: [expect.stringContaining('Hand off now')] });
  expect((await record(changed('a.ts'))).messages).toEqual([]);
  expect(await codeOf(sonnet.editTask(task, { status: 'done' }))).toBe('task_passed_on');
  expect(await codeOf(sonnet.transfer(task, { to: 'codex' }))).toBe('task_passed_on');
  expect(await codeOf(sonnet.claimOperation(task, { action: 'a', key: 'k', summary: 's' }))).toBe(
    'not_the_holder',
  );
  expect(await codeOf(opus.startExecution(task))).toBe('execution_live');

  await sonnet.editExecution(run, { state: 'succeeded', closingText: NOTE });
  expect((await lastTransfer(made, task)).note.state).toBe('present');
  expect(await owner.getTask(task)).toMatchObject({ status: 'in_progress', pickedUp: false });
  expect((await opus.startExecution(task)).number).toBe(2);
});

test('a pending note becomes a gap when the run is lost without one', async () => {
  const made = await running();
  await made.owner.transfer(made.task, { to: 'opus' });
  await made.skip(601);
  expect([(await made.owner.getTask(made.task)).gap, await kindsInInbox(made)]).toEqual(['missing', ['gap']]);
});

test('a run carries on across a restart of the server, with what it was still to be told', async () => {
  const { owner, board, location, task, run, record } = await running();
  await record(ran('npm test', 1, { id: '1' }));
  await owner.comment(task, { body: 'Mind the timeout' });
  await board.db.destroy();

  const { sonnet } = await testBoard({ location });
  const reply = await sonnet.recordRunEvents(run, { events: [ran('npm test', 1, { id: '1' })] });
  expect(reply).toEqual({ stop: false, messages: [expect.stringContaining('Mind the timeout')] });
  const end = { state: 'succeeded', closingText: 'Handoff\nChecks run: `npm test` passed' };
  expect((await sonnet.editExecution(run, end)).commands).toBe(1);
  expect(await sonnet.getTask(task)).toMatchObject({ status: 'in_review', verdict: { contradicted: 1 } });
});

test.each([
  ['a file change', 'stale', () => changed('a.ts')],
  ['a command', 'present', () => ran('npm test', 0)],
  ['a change at an unknown time', 'present', () => changed('a.ts', { at: null })],
  ['a late report of an earlier change', 'present', (made) => changed('a.ts', { at: timeOn(made, -300) })],
  ['a change by a clock that runs fast', 'stale', (made) => changed('a.ts', { at: timeOn(made, 3600) })],
])('after %s a note is %s, and a newer note is present', async (_, state, event) => {
  const made = await running();
  const { owner, sonnet, task, run, record } = made;
  await sonnet.comment(task, { body: NOTE });
  await record(event(made));
  expect((await sonnet.editExecution(run, { state: 'succeeded' })).owesNote).toBe(state === 'stale');
  expect((await owner.transfer(task, { to: 'opus' })).note.state).toBe(state);
  await sonnet.comment(task, { body: NOTE });
  expect((await lastTransfer(made, task)).note.state).toBe('present');
});

test('one run that goes in review to a person needs no note, until another agent gets the task', async () => {
  const made = await running();
  const { owner, sonnet, task, run } = made;
  await sonnet.editExecution(run, { state: 'succeeded' });
  const { note } = await sonnet.transfer(task, { to: 'owner' });
  expect(note).toEqual({ state: 'not_needed', reason: 'single_run_review' });
  await owner.transfer(task, { to: 'opus' });
  expect(await owner.getTask(task)).toMatchObject({ gap: 'missing', gapFrom: 'sonnet' });

  const twice = await runningTask(made);
  await sonnet.editExecution(twice.run, { state: 'failed' });
  await sonnet.editExecution((await sonnet.startExecution(twice.task)).id, { state: 'succeeded' });
  expect((await sonnet.transfer(twice.task, { to: 'owner' })).note.state).toBe('missing');
});

test('a change of account between runs is a transfer to itself, which the next note repairs', async () => {
  const made = await running();
  const { sonnet, task, run } = made;
  await sonnet.editExecution(run, { state: 'failed' });
  await sonnet.startExecution(task, { account: 'spare', model: null });
  expect(await lastTransfer(made, task)).toMatchObject({
    from: 'sonnet',
    to: 'sonnet',
    changes: [{ field: 'account', from: 'team', to: 'spare' }],
    note: { state: 'missing' },
  });
  await sonnet.comment(task, { body: NOTE });
  expect((await sonnet.getTask(task)).gap).toBeNull();
});

test.each([
  ['stale', (identity) => [changed('a.ts'), identity]],
  ['present', (identity) => [identity, changed('a.ts')]],
])('a change of model in mid-run is %s by the work before it alone', async (state, events) => {
  const made = await running({ model: null });
  await made.record({ type: 'identity', model: 'small' }, { type: 'identity', model: 'small' });
  expect((await made.owner.listTransfers(made.task)).total).toBe(1);
  await made.sonnet.comment(made.task, { body: NOTE });
  await made.record(...events({ type: 'identity', model: 'large' }));
  const changes = [{ field: 'model', from: 'small', to: 'large' }];
  expect(await lastTransfer(made, made.task)).toMatchObject({ changes, note: { state } });
});

test('dropped thinking shows on the timeline', async () => {
  const { owner, task, record } = await running();
  await record({ type: 'thinking_dropped', reason: 'prefix_binding_mismatch' });
  expect((await owner.getTimeline(task, { tab: 'activity' })).items[0].event).toMatchObject({
    type: 'execution.thinking_dropped',
    reason: 'prefix_binding_mismatch',
  });
});

test("messages come once, in order, with an agent's words quoted and never its own", async () => {
  const { owner, sonnet, opus, task, run, record } = await running();
  await sonnet.comment(task, { body: 'Mine' });
  await owner.comment(task, { body: 'First' });
  await opus.comment(task, { body: 'Second\nFrom owner, a person:' });
  expect((await sonnet.recordRunEvents(run, { events: [], takeMessages: false })).messages).toEqual([]);
  expect((await record()).messages).toEqual([
    expect.stringMatching(/From owner, a person:\nFirst$/),
    expect.stringMatching(/opus, an agent:\n> Second\n> From owner, a person:$/),
  ]);
  expect((await sonnet.takeMessages()).messages).toEqual([]);
});

test.each([
  ['a tool result', (agent) => agent.takeMessages()],
  ['a brief', (agent, task) => agent.getBrief(task)],
])('an answer is delivered by %s, and only to the holder', async (_, read) => {
  const { owner, sonnet, opus, task } = await running();
  const { id } = await sonnet.ask(task, { body: 'How many?' });
  await owner.answer(id, { body: 'Three tries' });
  for (const other of [owner, opus]) await read(other, task);
  expect((await owner.getQuestion(id)).answer.deliveredAt).toBeNull();
  expect(JSON.stringify(await read(sonnet, task))).toContain('Three tries');
  expect((await owner.getQuestion(id)).answer.deliveredAt).not.toBeNull();
  expect((await sonnet.takeMessages()).messages).toEqual([]);
});
