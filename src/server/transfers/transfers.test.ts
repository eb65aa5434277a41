import { expect, test } from 'vitest';
import { NOTE, taskWithGap } from '../testing/stories.ts';
import { refusalOf, testBoard } from '../testing/test-board.ts';

test('every change of hands lists what changed between the last agent and the next', async () => {
  const { owner } = await testBoard();
  await owner.createTask({ title: 'Retry', assignee: 'sonnet' });
  for (const to of ['lead', 'opus', null, 'codex']) await owner.transfer('T-1', { to });
  expect((await owner.listTransfers('T-1')).items).toMatchObject([
    { from: null, to: 'sonnet', changes: [], note: { state: 'not_needed', reason: 'first_assignment' } },
    { to: 'lead', changes: [] },
    { to: 'opus', changes: [{ field: 'model', from: 'Sonnet 5.5', to: 'Opus 5.5' }] },
    { from: 'opus', to: null, changes: [] },
    { to: 'codex', changes: [{ field: 'runtime', from: 'claude-code', to: 'codex' }] },
  ]);
  expect((await owner.listTransfers('T-1', { order: 'desc' })).items[0].to).toBe('codex');
});

test('a note and a status go with a transfer', async () => {
  const { owner, sonnet } = await testBoard();
  await owner.createTask({ title: 'Retry', assignee: 'sonnet' });
  const { note } = await sonnet.transfer('T-1', { to: 'opus', note: NOTE, status: 'in_review' });
  expect(note).toMatchObject({ state: 'present', absent: expect.arrayContaining(['checksRun']) });
  expect((await owner.getComment(note.comment)).body).toBe(NOTE);
  expect(await owner.getTask('T-1')).toMatchObject({ assignee: 'opus', status: 'in_review', gap: null });
});

test('an agent that sends prose as its note is told that no field was read', async () => {
  const { sonnet } = await testBoard();
  await sonnet.createTask({ title: 'Retry', assignee: 'sonnet' });
  expect(await sonnet.transfer('T-1', { to: 'opus', note: 'All done' })).toMatchObject({
    note: { state: 'missing' },
    notice: expect.stringContaining('No field was read'),
  });
});

test.each([
  [409, 'already_holder', 'todo', { to: 'sonnet' }],
  [409, 'holder_changed', 'todo', { to: 'opus', from: 'codex' }],
  [409, 'holder_changed', 'todo', { to: 'opus', from: null }],
  [409, 'task_closed', 'cancelled', { to: 'opus' }],
  [422, 'unknown_member', 'todo', { to: 'ghost' }],
  [422, 'invalid', 'todo', {}],
])('a transfer refused with %i %s changes nothing', async (status, code, taskStatus, input) => {
  const { owner } = await testBoard();
  const task = await owner.createTask({ title: 'Retry', assignee: 'sonnet', status: taskStatus });
  const refused = owner.transfer('T-1', { ...input, note: NOTE, status: 'in_review' });
  expect(await refusalOf(refused)).toMatchObject({ status, code });
  expect(await owner.getTask('T-1')).toEqual(task);
  expect((await owner.listComments('T-1')).total).toBe(0);
});

test('of two agents that take a free task at once, one gets it', async () => {
  const { owner, as } = await testBoard();
  await owner.createTask({ title: 'Retry' });
  const takes = await Promise.allSettled(
    ['opus', 'codex'].map((to) => as(to).transfer('T-1', { to, from: null })),
  );
  expect(takes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('a gap outlasts later transfers, goes when the task closes and returns when it reopens', async () => {
  const board = await testBoard();
  const { owner, opus } = board;
  const { task } = await taskWithGap(board);
  await opus.transfer(task, { to: 'codex', note: NOTE });
  for (const [status, gap, count] of [
    ['in_progress', 'missing', 1],
    ['done', null, 0],
    ['todo', 'missing', 1],
  ]) {
    expect((await owner.editTask(task, { status })).gap).toBe(gap);
    expect((await owner.getInbox()).count).toBe(count);
  }
});

test("the outgoing agent is asked once, and the gap stays until that agent's note comes", async () => {
  const board = await testBoard();
  const { owner, sonnet, opus } = board;
  const { task, transfer } = await taskWithGap(board);
  expect((await owner.requestNote(transfer.id)).noteRequest.by).toBe('owner');
  expect((await refusalOf(owner.requestNote(transfer.id))).code).toBe('already_requested');
  await opus.comment(task, { body: NOTE, transfer: transfer.id });
  expect(await owner.getTask(task)).toMatchObject({ gap: 'missing', gapFrom: 'sonnet' });
  await sonnet.comment(task, { body: NOTE });
  expect((await owner.getTask(task)).gap).toBeNull();
});

test("a person writes the note on the outgoing holder's behalf", async () => {
  const board = await testBoard();
  const { task, transfer } = await taskWithGap(board);
  const other = await board.lead.createTask({ title: 'Other' });
  const note = { body: 'Next step: Seed the jitter', transfer: transfer.id };
  expect((await refusalOf(board.lead.comment(other.id, note))).code).toBe('unknown_transfer');
  expect(await board.lead.comment(task, note)).toMatchObject({ author: 'lead', onBehalfOf: 'sonnet' });
  expect((await board.lead.getTask(task)).gap).toBeNull();
});

test('a person waives a gap, once, with a reason', async () => {
  const board = await testBoard();
  const { lead, sonnet } = board;
  const { task, transfer } = await taskWithGap(board);
  const reason = 'It only read the code';
  expect((await refusalOf(sonnet.waive(transfer.id, { reason }))).status).toBe(403);
  expect((await refusalOf(lead.waive(transfer.id, { reason: ' ' }))).status).toBe(422);
  expect(await lead.waive(transfer.id, { reason })).toMatchObject({
    note: { state: 'waived', reason },
    waiver: { by: 'lead' },
  });
  expect((await refusalOf(lead.waive(transfer.id, { reason }))).code).toBe('no_gap');
  expect((await lead.getTask(task)).gap).toBeNull();
});
