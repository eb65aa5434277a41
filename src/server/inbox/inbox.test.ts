import { expect, test } from 'vitest';
import { everyItem, NOTE, taskWithGap } from '../testing/stories.ts';
import { refusalOf, testBoard } from '../testing/test-board.ts';

test('lists every kind, with open questions last and not counted', async () => {
  const board = await testBoard();
  const { owner, opus } = board;
  const { task, transfer } = await taskWithGap(board);
  await opus.comment(task, { body: `${NOTE}\nOpen questions: Three or five?` });
  await opus.editTask(task, { status: 'in_review' });
  const questions = [];
  for (const kind of ['question', 'approval', 'escalation'])
    questions.push({ kind, task, id: (await opus.ask(task, { body: 'Well?', kind })).id });

  expect((await everyItem((cursor) => owner.getInbox({ cursor, limit: 4 }))).items).toMatchObject([
    ...questions,
    { kind: 'gap', task, id: transfer.id, from: 'sonnet' },
    { kind: 'review', task },
    { kind: 'open_question', task },
  ]);
  expect(await owner.getInbox({ limit: 1 })).toMatchObject({ total: 6, count: 5 });
});

test('a question goes to the person it names, else to whoever is responsible now', async () => {
  const { owner, lead, sonnet } = await testBoard();
  await lead.createTask({ title: 'Purge' });
  await sonnet.ask('T-1', { body: 'For anyone' });
  await sonnet.ask('T-1', { body: 'For you', to: 'owner' });
  expect((await refusalOf(sonnet.ask('T-1', { body: 'For it', to: 'opus' }))).code).toBe('not_a_person');
  const counts = () =>
    Promise.all(['owner', 'lead', undefined].map(async (person) => (await owner.getInbox({ person })).count));
  expect(await counts()).toEqual([1, 1, 2]);
  await owner.editTask('T-1', { responsible: 'owner' });
  expect(await counts()).toEqual([2, 0, 2]);
});

test.each([
  ['a person holds it', 'lead', 'owner', ['lead']],
  ['its agent put it there', 'sonnet', 'sonnet', ['owner']],
  ['it was given to an agent to review', 'opus', 'sonnet', []],
  ['nobody holds it', null, 'owner', []],
])('a task in review, when %s', async (_, assignee, mover, people) => {
  const { owner, as } = await testBoard();
  await owner.createTask({ title: 'Retry', assignee });
  await as(mover).editTask('T-1', { status: 'in_review' });
  expect((await owner.getInbox()).items).toMatchObject(people.map((person) => ({ kind: 'review', person })));
});
