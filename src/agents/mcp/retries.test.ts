import { expect, test } from 'vitest';
import { mcpBoard } from './testing/mcp-board.ts';

const task = 'T-1';

test.each([
  ['create_task', { title: 'Buy oil' }],
  ['take_task', { task, from: 'opus' }],
  ['post_comment', { task, body: 'Started' }],
  ['post_handoff', { task, nextStep: 'Oil the latch' }],
  ['ask_human', { task, body: 'Which oil?', wait: 0 }],
  ['pass_task', { task, to: 'codex', note: 'Handoff\nNext step: Oil the latch' }],
  ['send_back', { task, body: 'It squeaks' }],
])('%s writes once, whether its retries overlap or follow', async (tool, input) => {
  const { owner, board, agent } = await mcpBoard();
  await owner.transfer(task, { to: 'opus' });
  await owner.transfer(task, { to: tool === 'take_task' ? 'codex' : 'sonnet', status: 'in_review' });
  if (tool === 'take_task') await owner.transfer(task, { to: 'opus' });
  const { call } = await agent('sonnet');
  const written = () => board.db.selectFrom('events').select('type').where('actor', '=', 'sonnet').execute();

  const [first, overlapping] = await Promise.all([call(tool, input), call(tool, input)]);
  const replies = [overlapping, await call(tool, input)];
  const types = (await written()).map(({ type }) => type);
  expect(replies).toEqual([first, first]);
  expect(types).not.toEqual([]);
  expect(types).toEqual([...new Set(types)]);
});

test('the same comment or task is new much later, and then is retried in its turn', async () => {
  const { owner, agent, skip } = await mcpBoard();
  const { call } = await agent('sonnet');
  for (const round of [1, 2, 3]) {
    for (const _ of ['call', 'retry']) {
      await call('post_comment', { task, body: 'Still running' });
      await call('create_task', { title: 'Daily check' });
    }
    expect((await owner.listComments(task)).total).toBe(round);
    expect((await owner.listTasks()).total).toBe(1 + round);
    await skip(601);
  }
});

test('the same reply is new once the conversation has gone on', async () => {
  const { owner, agent, skip } = await mcpBoard();
  const { call } = await agent('sonnet');
  await call('post_comment', { task, body: 'Done' });
  await owner.comment(task, { body: 'Now the latch' });
  await call('post_comment', { task, body: 'Done' });
  expect((await owner.listComments(task)).total).toBe(2);
  await skip(61);
  await call('post_comment', { task, body: 'Done' });
  expect((await owner.listComments(task)).total).toBe(3);
});

test('a task goes to the same reviewer and back with the same words, twice', async () => {
  const { owner, agent } = await mcpBoard();
  const [author, reviewer] = [await agent('sonnet'), await agent('codex')];
  await author.call('take_task', { task });
  for (const _ of [1, 2]) {
    await author.call('pass_task', { task, to: 'codex', status: 'in_review' });
    await reviewer.call('send_back', { task, body: 'It squeaks' });
  }
  expect((await owner.listTransfers(task)).total).toBe(5);
});

test('an open question is not asked twice, and an approval that was heard does not serve again', async () => {
  const { owner, agent, skip } = await mcpBoard();
  const { call } = await agent('sonnet');
  await call('take_task', { task });
  const ask = (wait = 0) => call('ask_human', { task, body: 'May I deploy?', kind: 'approval', wait });
  const pending = await ask();
  await skip(3600);
  expect(await ask()).toBe(pending);

  await owner.answer((await owner.getTask(task)).question.id, { approved: true });
  await skip(3600);
  expect(await ask(1)).toContain('approved by owner');
  await skip(61);
  expect(await ask()).toContain('pending');
  expect((await owner.listQuestions()).total).toBe(2);
});

test('a question that was withdrawn can be asked again', async () => {
  const { owner, agent } = await mcpBoard();
  const { call } = await agent('sonnet');
  const ask = () => call('ask_human', { task, body: 'Which oil?', wait: 0 });
  await ask();
  const question = (await owner.getTask(task)).question.id;
  expect(await call('withdraw_question', { question })).toBe(await call('withdraw_question', { question }));
  expect(await ask()).toContain('pending');
});
