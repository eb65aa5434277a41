import { expect, test } from 'vitest';
import { everyItem, NOTE, taskWithGap } from '../testing/stories.ts';
import { testBoard } from '../testing/test-board.ts';

test('the page gathers the chain, the latest note, questions and blockers', async () => {
  const board = await testBoard();
  const { owner, opus } = board;
  const { task } = await taskWithGap(board);
  await owner.createTask({ title: 'After', blockedBy: [task] });
  await opus.comment(task, { body: `${NOTE}\nOpen questions: Three?` });
  await opus.ask(task, { body: 'Which?' });
  expect(await owner.getTaskPage(task)).toMatchObject({
    chain: [{ to: 'sonnet' }, { to: 'opus', note: { state: 'missing' } }],
    latestNote: { author: 'opus' },
    waitingOn: [{ body: 'Which?' }],
    blocking: [{ id: 'T-2' }],
  });
  expect((await owner.getTaskPage('T-2')).blockers).toMatchObject([{ id: task }]);
});

test('a preview says whose note a draft would be, and writes nothing', async () => {
  const board = await testBoard();
  const { owner, opus } = board;
  const { task, transfer } = await taskWithGap(board);
  const repair = { holder: 'sonnet', repairsGap: true };
  for (const [author, draft, covers] of [
    [owner, { body: '' }, null],
    [owner, { body: 'A remark' }, null],
    [owner, { body: 'A remark', transfer: transfer.id }, repair],
    [owner, { body: NOTE }, repair],
    [opus, { body: NOTE }, { holder: 'opus', repairsGap: false }],
  ]) {
    expect((await author.previewDraft(task, draft)).covers).toEqual(covers);
  }
  expect((await owner.listComments(task)).total).toBe(0);
  const { handoff } = await owner.previewDraft(task, { body: NOTE });
  expect((await owner.comment(task, { body: NOTE })).handoff).toEqual(handoff);
});

test('Conversation has what was said, and Activity every change, newest first', async () => {
  const board = await testBoard();
  const { owner, opus } = board;
  const { task } = await taskWithGap(board);
  await owner.answer((await opus.ask(task, { body: 'Which?' })).id, { body: 'That one' });
  await owner.editTask(task, { priority: 'high' });
  const read = async (tab) =>
    (await everyItem((cursor) => owner.getTimeline(task, { tab, cursor, limit: 2 }))).items;
  expect(await read('conversation')).toMatchObject([
    { comment: { body: 'Which?', questions: [{ answer: { body: 'That one' } }] } },
    { transfer: { to: 'opus' } },
    { transfer: { to: 'sonnet' } },
  ]);
  expect((await read('activity')).map(({ event }) => `${event.actor} ${event.type}`)).toEqual([
    'owner task.edited',
    'owner question.answered',
    'opus question.asked',
    'owner task.transferred',
    'sonnet task.moved',
    'owner task.transferred',
    'owner task.created',
  ]);
});
