import { expect } from '@playwright/test';
import { card, column, drag } from '../support/board-page.ts';
import { test } from './support/test.ts';

const TILL = {
  'package.json': JSON.stringify({ type: 'module' }),
  'till.js': 'export const total = (yen) => Math.floor(yen);\n',
  // The tests need what only --setup puts there.
  'test.js': `import './installed.js';
import { total } from './till.js';
process.exit(total(Number(process.argv[2])) === Number(process.argv[3]) ? 0 : 1);\n`,
};

const note = (checksRun: string, nextStep: string) => ({
  tool: {
    name: 'post_handoff',
    args: { task: 'T-1', decisions: 'Round in total(), because every caller uses it', checksRun, nextStep },
  },
});

const pass = (to: string) => ({
  tool: { name: 'pass_task', args: { task: 'T-1', to, status: 'in_review' } },
});

test('a card dropped on Claude Code is reviewed by Codex, sent back, mended and accepted', async ({
  page,
  board,
  model,
  workplace,
}) => {
  const repo = workplace.repository(TILL);
  const git = async (...args: string[]) => (await workplace.run('git', args, { cwd: repo })).stdout;
  const owner = board.as('owner');
  await owner.createTask({ title: 'Round totals to the nearest yen' });
  let till = '';
  model.script('claude-code', [
    ({ text }) => {
      till = `${/\/\S+\/worktrees\/\S+\/T-1-\w+/.exec(text)[0]}/till.js`;
      return { thinking: 'A private thought.', read: till };
    },
    () => ({ edit: { path: till, from: 'Math.floor(yen);', to: 'Math.ceil(yen);' } }),
    { shell: 'node test.js 1.6 2' },
    note('`node test.js 1.6 2`: passed', 'Review the rounding'),
    pass('codex'),
    { say: 'Passed to Codex.' },
    // Sent back.
    () => ({ edit: { path: till, from: 'Math.ceil(yen);', to: 'Math.round(yen);' } }),
    { shell: 'node test.js 1.2 1' },
    note('`node test.js 1.2 1`: passed', 'Review it again'),
    pass('codex'),
    { say: 'Mended.' },
  ]);
  model.script('codex', [
    { thinking: 'Another private thought.', shell: 'node test.js 1.2 1' },
    note('`node test.js 1.2 1`: failed', 'Round down below a half'),
    { tool: { name: 'send_back', args: { task: 'T-1', body: '1.2 yen comes to 2.' } } },
    { say: 'Sent back.' },
    // Passed to it again.
    { shell: 'node test.js 1.2 1' },
    note('`node test.js 1.2 1`: passed', 'Accept and merge'),
    pass('owner'),
    { say: 'Recommended.' },
  ]);

  const flags = [
    '--as',
    'claude-code',
    '--as',
    'codex',
    '--allow',
    'node test.js',
    '--setup',
    'touch installed.js',
  ];
  const runner = workplace.tasuki(['run', '--url', board.url, ...flags], { cwd: repo });
  await page.goto('/');
  await expect(column(page, 'codex')).toBeVisible();
  await drag(page, 'T-1', column(page, 'claude-code'));
  await expect(card(column(page, 'owner'), 'T-1')).toBeVisible({ timeout: 240_000 });
  await expect.poll(async () => (await owner.getTask('T-1')).running, { timeout: 60_000 }).toBeNull();

  await page.goto('/tasks/T-1');
  await page.getByRole('button', { name: 'Accept', exact: true }).click();
  await expect.poll(async () => (await owner.getTask('T-1')).status).toBe('done');
  const { mergeCommand, diff } = await owner.getWorkspace('T-1');
  await expect(page.getByText(mergeCommand).first()).toBeVisible();

  expect(diff).toContain('+export const total = (yen) => Math.round(yen);');
  expect(await git('diff', '--name-only', 'main', 'tasuki/T-1')).toBe('till.js');
  expect(await git('status', '--porcelain')).toBe('');
  const runs = (await owner.listExecutions('T-1')).items;
  expect(runs.map(({ agent, trigger, state }) => `${agent} ${trigger} ${state}`)).toEqual([
    'claude-code assigned succeeded',
    'codex assigned succeeded',
    'claude-code sent_back succeeded',
    'codex assigned succeeded',
  ]);
  expect(runs.flatMap(({ hindrances }) => hindrances)).toEqual([]);
  // Each resumed its own run, and is charged only for the new requests.
  expect(runs[2]).toMatchObject({ sessionId: runs[0].sessionId, model: runs[0].model });
  expect(runs[3]).toMatchObject({ sessionId: runs[1].sessionId, usage: runs[1].usage });
  expect(runs[2].usage.costUsd).toBeLessThan(runs[0].usage.costUsd);
  const notes = (await owner.listComments('T-1')).items.flatMap(({ handoff }) => handoff ?? []);
  expect(notes.map(({ fields }) => fields.checksRun[0].evidence)).toEqual(Array(4).fill('confirmed'));
  expect(model.requests('claude-code').at(-1).text).toContain('1.2 yen comes to 2.');
  expect(model.requests('codex').at(-1).text).not.toContain('A private thought.');
  expect(model.requests('claude-code').at(-1).text).not.toContain('Another private thought.');

  await workplace.run('sh', ['-c', mergeCommand], { cwd: repo });
  await expect.poll(() => git('worktree', 'list')).not.toContain('tasuki/T-1');
  expect((await owner.getWorkspace('T-1')).merged).toBe(true);
  runner.kill('SIGINT');
  const { all, exitCode } = await runner;
  expect(all).not.toContain('private thought');
  expect(exitCode).toBe(0);
});
