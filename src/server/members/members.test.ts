import { expect, test } from 'vitest';
import { taskWithGap } from '../testing/stories.ts';
import { refusalOf, testBoard } from '../testing/test-board.ts';

test('a new board has one member, the person owner', async () => {
  const { owner } = await testBoard({ members: false });
  expect(await owner.listMembers()).toMatchObject({ items: [{ handle: 'owner', kind: 'person' }], total: 1 });
});

test('a person adds an agent and edits it field by field', async () => {
  const { lead } = await testBoard();
  const given = { kind: 'agent', name: '俳句', model: 'Haiku', account: 'own', instructions: 'Be brief.\n' };
  const added = await lead.addMember({ ...given, handle: 'Haiku', runtime: 'Claude Code' });
  expect(added).toMatchObject({ ...given, handle: 'haiku', runtime: 'claude-code', retired: false });
  await lead.editMember('haiku', { model: 'Haiku 5', account: null });
  expect(await lead.getMember('HAIKU')).toEqual({ ...added, model: 'Haiku 5', account: null });
});

test.each([
  [403, 'people_only', ({ sonnet }) => sonnet.addMember({ handle: 'twin', kind: 'agent' })],
  [403, 'people_only', ({ sonnet }) => sonnet.editMember('sonnet', { instructions: 'Anything goes' })],
  [409, 'handle_taken', ({ owner }) => owner.addMember({ handle: 'OPUS', kind: 'person' })],
  [409, 'owner_stays', ({ lead }) => lead.editMember('owner', { retired: true })],
  [404, 'member_not_found', ({ owner }) => owner.editMember('ghost', {})],
  [422, 'invalid', ({ owner }) => owner.addMember({ handle: 'two words', kind: 'agent' })],
  [422, 'invalid', ({ owner }) => owner.addMember({ handle: 'unassigned', kind: 'agent' })],
  [422, 'invalid', ({ owner }) => owner.editMember('sonnet', { kind: 'person' })],
])('refuses with %i %s: %s', async (status, code, call) => {
  const board = await testBoard();
  const before = await board.owner.listMembers();
  expect(await refusalOf(call(board))).toMatchObject({ status, code });
  expect(await board.owner.listMembers()).toEqual(before);
});

test('a retired agent keeps its history, and neither writes nor gets tasks until restored', async () => {
  const board = await testBoard();
  const { owner, sonnet } = board;
  const { task, transfer } = await taskWithGap(board);
  await owner.editMember('sonnet', { retired: true });
  expect((await owner.listTransfers(task)).items.at(-1)).toEqual(transfer);
  expect((await refusalOf(sonnet.comment(task, { body: 'Hello' }))).code).toBe('actor_retired');
  expect((await refusalOf(owner.createTask({ title: 'x', assignee: 'sonnet' }))).code).toBe('member_retired');
  expect((await refusalOf(owner.requestNote(transfer.id))).code).toBe('no_agent_to_ask');
  await owner.editMember('sonnet', { retired: false });
  expect((await sonnet.comment(task, { body: 'Hello' })).author).toBe('sonnet');
});

test("a retired person's Inbox goes to the owner, and comes back with them", async () => {
  const { owner, lead, sonnet } = await testBoard();
  await sonnet.ask((await lead.createTask({ title: 'Purge' })).id, { body: 'How long?' });
  for (const [retired, person] of [
    [true, 'owner'],
    [false, 'lead'],
  ]) {
    await owner.editMember('lead', { retired });
    expect((await owner.getInbox()).items).toMatchObject([{ person }]);
  }
});
