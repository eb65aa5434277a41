import { expect, test } from 'vitest';
import { idsOf } from '../testing/stories.ts';
import { testBoard } from '../testing/test-board.ts';

test('finds parts of words in titles, descriptions and comments, in any script or case', async () => {
  const { owner, sonnet } = await testBoard();
  await owner.createTask({ title: 'Idempotent Réessai', description: 'See src/__tests__/a_b.ts, at 100%' });
  await owner.createTask({
    title: '修复支付重试',
    description: 'See src/tests/axb.ts, at 1000',
    ref: 'ORD-7',
  });
  await owner.createTask({ title: 'ΠΡΟΣΘΗΚΗ' });
  await sonnet.comment('T-3', { body: "決済のリトライ: it's in C:\\temp!" });
  await sonnet.ask('T-2', { body: 'Which gateway?' });
  for (const [q, ids] of [
    ['mpote', 'T-1'],
    ['RÉESS', 'T-1'],
    ['ΠΡΟΣ', 'T-3'],
    ['支付', 'T-2'],
    ['決済', 'T-3'],
    ['ﾘﾄﾗｲ', 'T-3'],
    ['src/__tests__/a_b.ts', 'T-1'],
    ['a_b', 'T-1'],
    ['100%', 'T-1'],
    ['%', 'T-1'],
    ['C:\\temp!', 'T-3'],
    ["it's", 'T-3'],
    ['see', 'T-1 T-2'],
    ['gateway　see', 'T-2'],
    ['gateway idempotent', ''],
    ['ord-7', 'T-2'],
    ['t-3', 'T-3'],
  ]) {
    expect(idsOf(await owner.listTasks({ q })).join(' '), q).toBe(ids);
  }
});

test('follows an edit', async () => {
  const { owner } = await testBoard();
  await owner.createTask({ title: 'Redis', description: 'Slow' });
  await owner.editTask('T-1', { title: 'Postgres', description: 'Quick' });
  const totals = ['redis', 'slow', 'postgres quick'].map(async (q) => (await owner.listTasks({ q })).total);
  expect(await Promise.all(totals)).toEqual([0, 0, 1]);
});
