import { join } from 'node:path';
import { expect } from '@playwright/test';
import { card, column, drag } from '../support/board-page.ts';
import { runAgent } from './support/run-agent.ts';
import { test } from './support/test.ts';

const THINKING = 'Privately, I doubt that anyone will run the check.';
const QUESTION = 'Should a half cent round up or to even?';
const ANSWER = 'To even, as the bank does.';
const DEAD_END = 'toFixed, because it returns a string';

const FILES = {
  'total.js': 'exports.total = (cents) => cents;\n',
  'check.js': "require('node:assert').equal(require('./total.js').total(2.5), 2);\n",
};

const tool = (name, args = {}) => ({ name, args: { task: 'T-1', ...args } });

const note = (fields) => ({
  assumptions: 'None',
  triedFailed: 'None',
  openQuestions: 'None',
  filesTouched: 'total.js',
  checksRun: '`node check.js`: passed',
  ...fields,
});

test('a false claim by Claude Code is shown, and Codex starts from all that matters', async ({
  page,
  board,
  model,
  workplace,
}) => {
  const owner = board.as('owner');
  const cwd = workplace.repository(FILES);
  const path = join(cwd, 'total.js');
  const rounded = 'exports.total = (cents) => Math.round(cents);';
  for (const runtime of ['claude-code', 'codex'])
    expect(await workplace.tasuki(['connect', runtime, '--url', board.url])).toMatchObject({ exitCode: 0 });
  await owner.createTask({ title: 'Round totals to whole cents' });

  await test.step('Claude Code works, asks, and is held until it leaves a note', async () => {
    await page.goto('/inbox');
    model.script('claude-code', [
      { tool: tool('take_task') },
      { thinking: THINKING, read: path },
      { edit: { path, from: FILES['total.js'].trim(), to: rounded } },
      { shell: 'node check.js' },
      { tool: tool('ask_human', { body: QUESTION, wait: 0 }) },
      async ({ text }) => {
        await expect(page.getByRole('heading', { name: QUESTION })).toBeVisible();
        await page.getByRole('textbox', { name: 'Your answer' }).fill(ANSWER);
        await page.getByRole('button', { name: /^Send/ }).click();
        return { tool: { name: 'get_answer', args: { question: /Question (\S+) on T-1/.exec(text)[1] } } };
      },
      ({ text }) => {
        expect(text).toContain(ANSWER);
        expect(text).not.toContain('has no handoff note');
        return { say: 'That is all.' };
      },
      ({ text }) => {
        expect(text).toContain('T-1 has no handoff note');
        const fields = {
          decisions: 'Math.round, because it is built in',
          triedFailed: DEAD_END,
          nextStep: 'Ship it',
        };
        return { thinking: THINKING, tool: tool('post_handoff', note(fields)) };
      },
      { say: 'The note is posted.' },
    ]);
    await runAgent(workplace, 'claude-code', { cwd, prompt: 'Take T-1 from Tasuki.' });
    expect(model.unplayed('claude-code')).toBe(0);

    const [execution] = (await owner.listExecutions('T-1')).items;
    expect(execution).toMatchObject({ agent: 'claude-code', state: 'stopped', commands: 1, files: 1 });
    expect(execution.model).toBe(model.requests('claude-code')[0].body.model);
    expect((await owner.getExecution(execution.id)).diff).toContain(`+${rounded}`);
    expect((await owner.getTask('T-1')).verdict).toMatchObject({ contradicted: 1 });
  });

  await test.step('the card shows the contradiction, and is dragged to Codex', async () => {
    await page.goto('/tasks/T-1');
    await expect(page.locator('[data-field="checksRun"]')).toContainText(/contradicted/i);
    await page.goto('/');
    await expect(card(page, 'T-1')).toContainText(/contradicted/i);
    await drag(page, 'T-1', column(page, 'codex'));
    await expect.poll(() => owner.getTask('T-1')).toMatchObject({ assignee: 'codex', gap: null });
  });

  await test.step('Codex is given the dead end, the answer and the contradiction', async () => {
    const toEven =
      'exports.total = (cents) => (cents % 1 === 0.5 ? 2 * Math.round(cents / 2) : Math.round(cents));';
    model.script('codex', [
      { tool: tool('take_task') },
      ({ text }) => {
        expect(text).toContain(DEAD_END);
        expect(text).toContain(ANSWER);
        expect(text).toMatch(/node check\.js.*contradicted|contradicted.*node check\.js/i);
        return { shell: 'node check.js' };
      },
      { edit: { path, from: rounded, to: toEven } },
      { shell: 'node check.js' },
      { say: 'Mended.' },
      {
        tool: tool(
          'post_handoff',
          note({ decisions: 'Round to even, because owner said so', nextStep: 'Review it' }),
        ),
      },
      { tool: tool('set_status', { status: 'in_review' }) },
      { say: 'It is ready for review.' },
    ]);
    await runAgent(workplace, 'codex', { cwd, prompt: 'Take T-1 from Tasuki.' });
    expect(model.unplayed('codex')).toBe(0);

    const [, execution] = (await owner.listExecutions('T-1')).items;
    expect(execution).toMatchObject({ agent: 'codex', state: 'succeeded', files: 1, hasDiff: true });
    const { items } = await owner.listRunEvents(execution.id);
    expect(items.filter(({ type }) => type === 'command').map(({ exitCode }) => exitCode)).toEqual([1, 0]);
    expect((await owner.getTask('T-1')).verdict).toMatchObject({ confirmed: 1, contradicted: 0 });
  });

  await test.step("Claude Code's thinking reached neither Codex, the board nor the hooks' files", async () => {
    expect(model.requests('claude-code').at(-1).text).toContain(THINKING);
    for (const { text } of model.requests('codex')) expect(text).not.toContain(THINKING);
    const kept = [join(board.db, '..'), join(workplace.home, '.local')];
    expect(await workplace.run('grep', ['-rlF', THINKING, ...kept])).toMatchObject({ exitCode: 1 });
  });
});
