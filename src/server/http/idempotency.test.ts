import { expect, test } from 'vitest';
import { refusalOf, testBoard } from '../testing/test-board.ts';

const KEY = { idempotencyKey: 'once' };

test('a repeat, at once or later, gets the first answer and does nothing', async () => {
  const { owner } = await testBoard();
  const [first, second] = await Promise.all(
    [1, 2].map(() => owner.createTask({ title: 'a', ref: 'b' }, KEY)),
  );
  await owner.editTask('T-1', { title: 'Edited' });
  expect([second, await owner.createTask({ ref: 'b', title: 'a' }, KEY)]).toEqual([first, first]);
  expect((await owner.listTasks()).total).toBe(1);
});

test("a key is one actor's, for one request", async () => {
  const { owner, sonnet } = await testBoard();
  for (const client of [owner, sonnet]) await client.createTask({ title: 'Same' }, KEY);
  expect((await owner.listTasks()).total).toBe(2);
  const other = { idempotencyKey: 'other' };
  await owner.comment('T-1', { body: 'Hello' }, other);
  const reuses = [
    owner.createTask({ title: 'Changed' }, KEY),
    owner.comment('T-2', { body: 'Hello' }, other),
  ];
  for (const problem of await Promise.all(reuses.map(refusalOf)))
    expect(problem).toMatchObject({ status: 422, code: 'idempotency_key_reused' });
});

test('a refusal is not kept, and a success is repeated even when doing it again would be refused', async () => {
  const { owner } = await testBoard();
  const pass = () => owner.transfer('T-1', { to: 'opus' }, KEY);
  expect((await refusalOf(pass())).status).toBe(404);
  await owner.createTask({ title: 'Late' });
  expect(await pass()).toEqual(await pass());
});
