import { expect, test } from 'vitest';
import { NOTE } from '../testing/stories.ts';
import { refusalOf, testBoard } from '../testing/test-board.ts';

async function asked(question = {}) {
  const board = await testBoard();
  await board.owner.createTask({ title: 'Purge', assignee: 'sonnet', status: 'in_progress' });
  return { ...board, id: (await board.sonnet.ask('T-1', { body: 'How long?', ...question })).id };
}

const noteAsking = (questions) => ({ body: `${NOTE}\nOpen questions:\n- ${questions.join('\n- ')}` });

test('a task waits until its last question is resolved, and its status stays', async () => {
  const { owner, sonnet, id } = await asked({ choices: ['30', '90'] });
  expect((await owner.listComments('T-1')).items).toMatchObject([
    { author: 'sonnet', body: 'How long?', questions: [{ choices: ['30', '90'] }] },
  ]);
  const second = await sonnet.ask('T-1', { body: 'Stuck', kind: 'escalation' });
  await owner.comment('T-1', { body: '90' });
  expect((await owner.getQuestion(id)).state).toBe('open');
  await owner.answer(id, { body: '90' });
  expect((await owner.getTask('T-1')).waiting).toBe(true);
  expect((await owner.dismiss(second.id)).state).toBe('dismissed');
  expect(await owner.getTask('T-1')).toMatchObject({ waiting: false, status: 'in_progress' });
});

test('only people answer or dismiss, and only the asker withdraws', async () => {
  const { sonnet, opus, id } = await asked();
  const calls = [sonnet.answer(id, { body: '90' }), sonnet.dismiss(id), opus.withdraw(id)];
  for (const { status } of await Promise.all(calls.map(refusalOf))) expect(status).toBe(403);
  expect((await sonnet.withdraw(id)).state).toBe('withdrawn');
  expect((await sonnet.getTask('T-1')).waiting).toBe(false);
});

test('of two answers at once the first wins, and the second is told who did', async () => {
  const { owner, lead, id } = await asked();
  const results = await Promise.allSettled([
    owner.answer(id, { body: '30' }),
    lead.answer(id, { body: '90' }),
  ]);
  const { answer } = await owner.getQuestion(id);
  expect(results.flatMap(({ reason }) => reason?.problem ?? [])).toMatchObject([
    { status: 409, detail: expect.stringContaining(answer.by), question: { answer } },
  ]);
  expect((await owner.listComments('T-1')).total).toBe(2);
});

test.each([true, false])(
  'an approval needs a yes or no (%s), and its giver is unverified',
  async (approved) => {
    const { owner, id } = await asked({ kind: 'approval' });
    expect((await refusalOf(owner.answer(id, { body: 'Yes' }))).status).toBe(422);
    expect((await owner.answer(id, { approved })).answer).toMatchObject({ approved, verified: false });
  },
);

test('a reader who waits gets the answer when it comes, or the open question when time is up', async () => {
  const { owner, sonnet, id } = await asked();
  const waiting = sonnet.getQuestion(id, { wait: 25 });
  await owner.comment('T-1', { body: 'Thinking' });
  expect((await sonnet.getQuestion(id, { wait: 0.05 })).state).toBe('open');
  await owner.answer(id, { body: '90' });
  expect((await waiting).answer).toMatchObject({ body: '90', deliveredAt: expect.any(String) });
});

test('a question survives reassignment, and only the agent that now holds the task takes delivery', async () => {
  const { owner, sonnet, opus, as, id } = await asked();
  await owner.transfer('T-1', { to: 'opus' });
  await owner.answer(id, { body: '90' });
  for (const reader of [owner, sonnet, as(undefined), as('ghost')])
    expect((await reader.getQuestion(id)).answer.deliveredAt).toBeNull();
  await opus.listComments('T-1');
  expect((await owner.getQuestion(id)).answer.deliveredAt).toEqual(expect.any(String));
});

test('closing a task withdraws its questions for good', async () => {
  const { owner, sonnet, id } = await asked();
  await sonnet.comment('T-1', noteAsking(['Where?']));
  const waiting = sonnet.getQuestion(id, { wait: 25 });
  await owner.editTask('T-1', { status: 'cancelled' });
  expect((await waiting).state).toBe('withdrawn');
  expect((await refusalOf(sonnet.ask('T-1', { body: 'And now?' }))).code).toBe('task_closed');
  await sonnet.comment('T-1', noteAsking(['Too late?']));
  expect((await owner.editTask('T-1', { status: 'todo' })).waiting).toBe(false);
  expect((await refusalOf(owner.answer(id, { body: '90' }))).status).toBe(409);
  expect((await owner.getInbox()).total).toBe(0);
});

test("a newer note's open questions replace the unanswered ones, unless it leaves the field out", async () => {
  const { owner, sonnet } = await testBoard();
  await owner.createTask({ title: 'Purge', assignee: 'sonnet' });
  const states = async () => (await owner.listQuestions()).items.map(({ state }) => state).join(' ');
  const { questions } = await sonnet.comment('T-1', noteAsking(['How long?', 'Where?']));
  expect((await owner.getTask('T-1')).waiting).toBe(false);
  await owner.answer(questions[0].id, { body: '90' });
  await sonnet.comment('T-1', { body: NOTE });
  expect(await states()).toBe('answered open');
  await sonnet.comment('T-1', noteAsking(['When?']));
  expect(await states()).toBe('answered withdrawn open');
  await sonnet.comment('T-1', { body: `${NOTE}\nOpen questions: None` });
  expect(await states()).toBe('answered withdrawn withdrawn');
});

test('an open question left to the next agent leaves the Inbox, and that agent may answer it', async () => {
  const { owner, sonnet, opus, id: blocking } = await asked();
  const [{ id }] = (await sonnet.comment('T-1', noteAsking(['Where?']))).questions;
  expect((await refusalOf(owner.leaveToNextAgent(blocking))).status).toBe(409);
  await owner.leaveToNextAgent(id);
  expect((await owner.getInbox()).kinds).toEqual({ question: 1 });
  for (const agent of [sonnet, opus])
    expect((await refusalOf(agent.answer(id, { body: 'S3' }))).status).toBe(403);
  await owner.transfer('T-1', { to: 'opus' });
  expect((await opus.answer(id, { body: 'S3' })).answer.by).toBe('opus');
});
