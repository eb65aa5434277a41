import { expect, test } from 'vitest';
import { everyItem, idsOf, taskWithGap } from '../testing/stories.ts';
import { refusalOf, testBoard } from '../testing/test-board.ts';

const FIELDS = {
  title: 'Fix `Promise<Result>` in 決済',
  description: '  src/__tests__/a_b.ts\r\n\n',
  status: 'in_progress',
  responsible: 'lead',
  priority: 'urgent',
  labels: ['payments', 'good first'],
  dueAt: '2027-03-01T17:00:00.000Z',
  notBefore: '2027-02-01T00:00:00.000Z',
  ref: 'ORD-1042',
  repo: 'shop/api',
  branch: 'fix/retry',
  blockedBy: ['T-1'],
};

test('every field can be given at creation, edited, and cleared', async () => {
  const { owner } = await testBoard();
  expect(await owner.createTask({ title: 'Bare' })).toMatchObject({
    id: 'T-1',
    status: 'todo',
    assignee: null,
    priority: 'none',
    waiting: false,
    gap: null,
  });
  await owner.createTask({ ...FIELDS, assignee: 'sonnet' });
  expect(await owner.getTask('T-2')).toMatchObject({ ...FIELDS, assignee: 'sonnet' });

  await owner.createTask({ title: 'Edited' });
  await owner.editTask('T-3', FIELDS);
  expect(await owner.getTask('T-3')).toMatchObject(FIELDS);

  const cleared = { labels: [], dueAt: null, notBefore: null, ref: null, repo: null, blockedBy: [] };
  await owner.editTask('T-3', { ...cleared, description: '' });
  expect(await owner.getTask('T-3')).toMatchObject({ ...FIELDS, ...cleared, description: '' });
});

test('times are stored in UTC, and labels that differ in case are one', async () => {
  const { owner } = await testBoard();
  expect(
    await owner.createTask({ title: 'x', dueAt: '2027-03-01T09:00+09:00', labels: ['Bug', 'bug'] }),
  ).toMatchObject({ dueAt: '2027-03-01T00:00:00.000Z', labels: ['Bug'] });
});

test('the creator is responsible, or the owner when an agent created it', async () => {
  const { lead, sonnet } = await testBoard();
  expect((await lead.createTask({ title: 'x' })).responsible).toBe('lead');
  expect((await sonnet.createTask({ title: 'x' })).responsible).toBe('owner');
});

test('an invalid task is refused by field, and takes no id', async () => {
  const { owner } = await testBoard();
  for (const [field, value] of [
    ['title', ' '],
    ['status', 'waiting'],
    ['priority', 1],
    ['dueAt', '2027-02-30T00:00:00Z'],
    ['dueAt', '2027-03-01T09:00:00'],
    ['notBefore', '9999-12-31T23:00:00-12:00'],
    ['assignee', 'ghost'],
    ['responsible', 'sonnet'],
    ['blockedBy', ['T-9']],
    ['colour', 'red'],
  ]) {
    expect(await refusalOf(owner.createTask({ title: 'x', [field]: value }))).toMatchObject({
      status: 422,
      detail: expect.stringContaining(field),
    });
  }
  expect((await owner.createTask({ title: 'x' })).id).toBe('T-1');
});

test('only an edit outdates a version, and one of two edits of a version wins', async () => {
  const { owner, lead, sonnet } = await testBoard();
  const { id, version } = await owner.createTask({ title: 'Same' });
  await sonnet.comment(id, { body: 'Looking' });
  await owner.transfer(id, { to: 'sonnet' });
  await owner.editTask(id, { title: 'Same' });
  const edits = await Promise.allSettled([
    owner.editTask(id, { title: 'Mine', version }),
    lead.editTask(id, { status: 'done', version }),
  ]);
  expect(edits.map(({ reason }) => reason?.problem.status).sort()).toEqual([409, undefined]);
  expect((await owner.getTask(id)).version).toBe(version + 1);
  expect((await refusalOf(owner.editTask(id, { assignee: 'opus' }))).detail).toContain('transfers');
});

test('a cycle of blockers is refused with its path, and a diamond is not a cycle', async () => {
  const { owner } = await testBoard();
  for (const blockedBy of [[], ['T-1'], ['T-1'], ['T-2', 'T-3']])
    await owner.createTask({ title: 'Step', blockedBy });
  for (const [blocker, path] of [
    ['T-1', 'T-1 → T-1'],
    ['T-4', /T-1 → T-4 → T-[23] → T-1/],
  ]) {
    const problem = await refusalOf(owner.editTask('T-1', { title: 'Changed', blockedBy: [blocker] }));
    expect(problem).toMatchObject({ code: 'blocker_cycle', detail: expect.stringMatching(path) });
  }
  expect(await owner.getTask('T-1')).toMatchObject({ title: 'Step', blockedBy: [] });
  await owner.editTask('T-2', { status: 'cancelled' });
  expect((await owner.getTask('T-4')).openBlockers).toEqual(['T-3']);
  await owner.editTask('T-2', { status: 'todo' });
  expect((await owner.getTask('T-4')).openBlockers).toEqual(['T-2', 'T-3']);
});

test('filters narrow the list, which has no descriptions', async () => {
  const board = await testBoard();
  const { owner, lead, sonnet } = board;
  await taskWithGap(board);
  await lead.createTask({ title: 'Asked', assignee: 'sonnet', labels: ['Bug'], priority: 'high' });
  await sonnet.ask('T-2', { body: 'Which?' });
  await owner.createTask({ title: 'Closed', status: 'done', labels: ['bug'] });
  for (const [query, ids] of [
    [{ order: 'desc' }, 'T-3 T-2 T-1'],
    [{ status: 'todo' }, 'T-2'],
    [{ status: 'open' }, 'T-1 T-2'],
    [{ assignee: 'opus' }, 'T-1'],
    [{ assignee: 'unassigned' }, 'T-3'],
    [{ responsible: 'lead' }, 'T-2'],
    [{ priority: 'high' }, 'T-2'],
    [{ label: 'BUG' }, 'T-2 T-3'],
    [{ label: 'bug', status: 'done' }, 'T-3'],
    [{ waiting: true }, 'T-2'],
    [{ gap: true }, 'T-1'],
    [{ gap: false, waiting: false }, 'T-3'],
  ]) {
    expect(idsOf(await owner.listTasks(query)).join(' '), JSON.stringify(query)).toBe(ids);
  }
  expect((await owner.listTasks()).items[0]).not.toHaveProperty('description');
  for (const query of [{ assignee: 'ghost' }, { responsible: 'ghost' }])
    expect((await refusalOf(owner.listTasks(query))).code).toBe('unknown_member');
});

test.each(['asc', 'desc', 'board'])(
  'paging in %s order repeats and skips nothing amid writes',
  async (order) => {
    const { owner } = await testBoard();
    const ids = [];
    for (let count = 0; count < 9; count++) ids.push((await owner.createTask({ title: 'Old' })).id);
    expect(await owner.listTasks({ limit: 9 })).toMatchObject({ total: 9, nextCursor: null });
    expect((await owner.listTasks({ limit: 2 })).total).toBe(9);

    let read = null;
    const seen = await everyItem(
      async (cursor) => {
        read = await owner.listTasks({ status: 'todo', order, limit: 2, cursor });
        return read;
      },
      () =>
        Promise.all([
          owner.editTask(read.items[0].id, { status: 'done' }),
          owner.createTask({ title: 'New' }),
        ]),
    );
    expect(
      idsOf(seen)
        .filter((id) => ids.includes(id))
        .sort(),
    ).toEqual(ids);
  },
);
