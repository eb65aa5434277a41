import { expect, type Page, type Route } from '@playwright/test';
import { addAgents, card, cardLink, column, expectCards, startTask } from './support/board-page.ts';
import { test } from './support/test.ts';

const untilLive = (page: Page) => expect(page.getByText('Live', { exact: true })).toBeVisible();

test.beforeEach(async ({ board }) => {
  await addAgents(board);
  await startTask(board);
});

test('ten tabs stay live on one connection, also after the first one closes', async ({ context, board }) => {
  let streams = 0;
  context.on('request', (request) => request.url().includes('/events') && streams++);
  const tabs: Page[] = [];
  for (let n = 0; n < 10; n++) {
    const tab = await context.newPage();
    await tab.goto('/');
    await untilLive(tab);
    tabs.push(tab);
  }
  await board.as('owner').createTask({ title: 'Heard by all' });
  for (const tab of tabs) await expect(card(tab, 'T-2')).toBeVisible();
  expect(streams).toBe(1);

  await tabs.shift()?.close();
  await board.as('owner').createTask({ title: 'Written during the change of leader' });
  for (const tab of tabs) await expect(card(tab, 'T-3')).toBeVisible();
  expect(streams).toBe(2);
});

test('a tab without Web Locks listens by itself', async ({ page, board }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'locks', { value: undefined }));
  await page.goto('/');
  await untilLive(page);
  await board.as('owner').transfer('T-1', { to: 'opus' });
  await expectCards(page, 'opus', ['T-1']);
});

test('every tab says when the connection is lost, and catches up after a restart', async ({
  page,
  context,
  board,
}) => {
  await page.goto('/');
  await untilLive(page);
  const other = await context.newPage();
  await other.goto('/members');
  await expect(other.getByRole('region', { name: 'Agents' })).toBeVisible();

  await board.stop('SIGKILL');
  for (const tab of [page, other]) await expect(tab.getByRole('alert')).toContainText('Connection lost');
  await board.start();
  await board.as('owner').addMember({ handle: 'codex', kind: 'agent' });
  await expect(column(page, 'codex')).toBeVisible();
  await expect(other.getByRole('listitem', { name: 'codex' })).toBeVisible();
  for (const tab of [page, other]) await expect(tab.getByRole('alert')).toHaveCount(0);
});

test('a write between the first read and the connection is not missed', async ({ page, board }) => {
  const stream = new Promise<Route>((resolve) => void page.route('**/events', resolve));
  await page.goto('/');
  await expect(card(page, 'T-1')).toBeVisible();
  await board.as('owner').createTask({ title: 'In between' });
  await (await stream).continue();
  await expect(card(page, 'T-2')).toBeVisible();
});

test('slow reads still arrive under a stream of writes', async ({ page, board }) => {
  await page.route('**/cards?*', (route) => setTimeout(() => route.continue().catch(() => {}), 500));
  await page.goto('/');
  await expect(card(page, 'T-1')).toBeVisible();
  let edits = 0;
  while (!(await card(page, 'T-1').innerText()).includes('Edit')) {
    await board.as('owner').editTask('T-1', { title: `Edit ${++edits}` });
  }
  await expect(cardLink(page, 'T-1')).toHaveText(`Edit ${edits}`);
});

test('a live update keeps the focus on its card, and leaves its menu open', async ({ page, board }) => {
  await page.goto('/');
  await cardLink(page, 'T-1').focus();
  await board.as('owner').transfer('T-1', { to: 'opus' });
  await expectCards(page, 'sonnet', []);
  await expect(cardLink(page, 'T-1')).toBeFocused();

  await page.keyboard.press('m');
  await expect(page.getByRole('menu')).toBeVisible();
  await board.as('owner').transfer('T-1', { to: 'owner' });
  await expectCards(page, 'opus', []);
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(cardLink(page, 'T-1')).toBeFocused();
});
