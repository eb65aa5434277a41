import { expect, type Page } from '@playwright/test';
import { addAgents, card, cardLink, column } from './support/board-page.ts';
import { test } from './support/test.ts';

/** Fills with the page's private reads, as they are sent. */
function reads(page: Page) {
  const paths: string[] = [];
  page.on('request', (request) => {
    const path = request.url().split('/api/page')[1];
    if (path && path !== '/events') paths.push(path);
  });
  return paths;
}

test('the board opens with one read, and an edit reads only its own column again', async ({
  page,
  board,
}) => {
  await addAgents(board);
  for (const assignee of ['sonnet', 'opus']) await board.as('owner').createTask({ title: 'Old', assignee });
  const paths = reads(page);
  const connected = page.waitForResponse('**/events');
  await page.goto('/');
  await connected;
  await expect(card(page, 'T-2')).toBeVisible();
  await board.as('owner').editTask('T-1', { title: 'New' });
  await expect(cardLink(page, 'T-1')).toHaveText('New');
  expect(paths.filter((path) => !path.startsWith('/board'))).toEqual([
    '/first-screen?view=assignee',
    '/cards?view=assignee&column=sonnet&limit=30',
  ]);
});

test('a second tab sees a write that came between its first read and its listening', async ({
  page,
  board,
}) => {
  await board.as('owner').createTask({ title: 'First' });
  await page.goto('/');
  await expect(card(page, 'T-1')).toBeVisible();
  const other = await page.context().newPage();
  const stale = await board.as('owner').getFirstScreen({ view: 'assignee' });
  await other.route('**/first-screen?*', (route) => route.fulfill({ json: stale }));
  await board.as('owner').createTask({ title: 'In between' });
  await expect(card(page, 'T-2')).toBeVisible();
  await other.goto('/');
  await expect(card(other, 'T-2')).toBeVisible();
});

test.describe('with more columns than fit', () => {
  test.beforeEach(async ({ board }) => {
    const owner = board.as('owner');
    for (let n = 1; n <= 14; n++) await owner.addMember({ handle: `agent-${n}`, kind: 'agent' });
    for (const assignee of ['agent-1', 'agent-14']) await owner.createTask({ title: 'Work', assignee });
  });

  test('a far column is read once it comes near', async ({ page }) => {
    const paths = reads(page);
    await page.goto('/');
    await expect(card(page, 'T-1')).toBeVisible();
    expect(paths.join()).not.toContain('agent-14');
    await column(page, 'agent-14').scrollIntoViewIfNeeded();
    await expect(card(page, 'T-2')).toBeVisible();
  });

  test('the arrows reach a far column across empty ones', async ({ page }) => {
    await page.goto('/');
    await cardLink(page, 'T-1').focus();
    await expect(card(page, 'T-2')).toBeAttached();
    await page.keyboard.press('ArrowRight');
    await expect(cardLink(page, 'T-2')).toBeFocused();
  });
});

test('resting on a card reads its task ahead, and a later change is still shown', async ({ page, board }) => {
  await board.as('owner').createTask({ title: 'First' });
  await page.goto('/');
  const read = page.waitForResponse('**/tasks/T-1/timeline?*');
  await cardLink(page, 'T-1').hover();
  await read;
  await board.as('owner').comment('T-1', { body: 'Said meanwhile.' });
  await cardLink(page, 'T-1').click();
  await expect(page.getByRole('tabpanel')).toContainText('Said meanwhile.');
});

test('a click opens a task whose reads are still out', async ({ page, board }) => {
  await board.as('owner').createTask({ title: 'First' });
  await page.route('**/api/page/tasks/T-1', () => {});
  await page.goto('/');
  await cardLink(page, 'T-1').click();
  await expect(page).toHaveURL('/tasks/T-1');
});

test("the board's script opens with the hint to compile it ahead", async ({ page }) => {
  const script = page.waitForResponse('**/first-screen-*.js');
  await page.goto('/');
  expect(await (await script).text()).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
});
