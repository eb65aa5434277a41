import { expect, type Page } from '@playwright/test';
import { addAgents, card, cardLink, expectCards, toasts } from './support/board-page.ts';
import { test } from './support/test.ts';

const ALL = ['T-1', 'T-2', 'T-3'];

const bar = (page: Page) => page.getByRole('region', { name: 'Selected tasks' });

async function selectAll(page: Page) {
  await cardLink(page, 'T-1').click({ modifiers: ['Control'] });
  await cardLink(page, 'T-3').click({ modifiers: ['Shift'] });
  await expect(bar(page)).toContainText('3 tasks selected');
}

test.beforeEach(async ({ page, board }) => {
  await addAgents(board);
  for (const title of ['One', 'Two', 'Three'])
    await board.as('owner').createTask({ title, assignee: 'sonnet' });
  await board.as('sonnet').comment('T-2', { body: 'Started.' });
  await page.goto('/');
  await expectCards(page, 'sonnet', ALL);
});

test('cards are selected by checkbox, X and Ctrl click, and Escape clears them', async ({ page }) => {
  await card(page, 'T-1').hover();
  await page.getByRole('checkbox', { name: 'Select T-1' }).check();
  await page.keyboard.press('j');
  await expect(cardLink(page, 'T-2')).toBeFocused();
  await page.keyboard.press('x');
  await expect(bar(page)).toContainText('2 tasks selected');
  await cardLink(page, 'T-1').click({ modifiers: ['Control'] });
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Select T-2');
  await page.keyboard.press('Escape');
  await expect(bar(page)).toBeHidden();
  await expect(cardLink(page, 'T-1')).toBeFocused();
});

test('the bar says what would get a gap, and one Undo takes back every transfer', async ({ page }) => {
  await selectAll(page);
  await expect(bar(page)).toContainText('T-2 would get a gap if reassigned');
  await bar(page).getByRole('button', { name: 'Reassign' }).click();
  await page.getByRole('option', { name: 'Opus' }).click();
  await expect(toasts(page)).toContainText('3 tasks passed to Opus, with a gap on T-2');
  await expectCards(page, 'opus', ALL);
  await expect(cardLink(page, 'T-1')).toBeFocused();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectCards(page, 'sonnet', ALL);
  await expect(card(page, 'T-2')).not.toHaveAttribute('data-gap');
  await expect(bar(page)).toBeHidden();
});

test('a task that was refused is named and stays selected, and the rest are moved', async ({
  page,
  board,
}) => {
  await selectAll(page);
  await bar(page).getByRole('button', { name: 'Reassign' }).click();
  await expect(page.getByRole('option', { name: 'Opus' })).toBeVisible();
  await board.as('sonnet').transfer('T-2', { to: 'owner' });
  await page.getByRole('option', { name: 'Opus' }).click();
  await expect(toasts(page)).toContainText('T-2 was not changed.');
  await expect(toasts(page)).toContainText('2 tasks passed to Opus');
  await expectCards(page, 'owner', ['T-2']);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Select T-2');
});

test('a label and its Undo keep the labels that others add', async ({ page, board }) => {
  await selectAll(page);
  await bar(page).getByRole('button', { name: 'Label' }).click();
  await page.getByRole('combobox').fill('billing');
  await board.as('sonnet').editTask('T-3', { labels: ['api'] });
  await page.getByRole('option', { name: 'Add “billing”' }).click();
  await expect(toasts(page)).toContainText('“billing” added to 3 tasks');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(toasts(page)).toContainText('Undone for 3 tasks');
  const { items } = await board.as('owner').listTasks();
  expect(items.map(({ labels }) => labels)).toEqual([[], [], ['api']]);
});

test('closing says first which questions it withdraws', async ({ page, board }) => {
  await board.as('sonnet').ask('T-3', { body: 'Which region?' });
  await expect(card(page, 'T-3')).toContainText('Which region?');
  await selectAll(page);
  await bar(page).getByRole('button', { name: 'Close' }).click();
  await page.getByRole('option', { name: 'Done Withdraws the questions of T-3' }).click();
  await expect(toasts(page)).toContainText('3 tasks moved to Done');
  await expect(page.getByRole('region', { name: 'Sonnet' })).toBeFocused();
  await page.keyboard.press('Control+z');
  await expectCards(page, 'sonnet', ALL);
});
