import { expect, type Page } from '@playwright/test';
import { card, cardLink } from './support/board-page.ts';
import { startRelay } from './support/relay.ts';
import { test } from './support/test.ts';

const NEW = 'New since you last looked';

const mark = (page: Page) => card(page, 'T-1').getByRole('img', { name: NEW });

async function expectSeen(page: Page) {
  await expect(card(page, 'T-1')).toBeVisible();
  await expect(mark(page)).toBeHidden();
}

test.beforeEach(async ({ page, board }) => {
  await startRelay(board);
  await board.as('owner').addMember({ handle: 'mika', name: 'Mika', kind: 'person' });
  await board.as('sonnet').comment('T-1', { body: 'An old remark' });
  await page.goto('/');
  await expectSeen(page);
});

test('another’s change is new until the task is opened, which shows where it begins', async ({
  page,
  board,
}) => {
  await board.as('sonnet').comment('T-1', { body: 'A fresh remark' });
  await expect(mark(page)).toBeVisible();
  await page.reload();
  await expect(cardLink(page, 'T-1')).toHaveAccessibleDescription(new RegExp(NEW));
  await cardLink(page, 'T-1').click();
  await expect(page.getByRole('tabpanel')).toContainText(new RegExp(`An old remark.*${NEW}.*A fresh remark`));
  await page.goBack();
  await expectSeen(page);
  await page.reload();
  await expectSeen(page);
});

test('your own change is not new, and hides nobody else’s', async ({ page, board }) => {
  await board.as('owner').editTask('T-1', { title: 'Renamed' });
  await expect(cardLink(page, 'T-1')).toHaveText('Renamed');
  await expectSeen(page);
  await board.as('sonnet').comment('T-1', { body: 'A fresh remark' });
  await board.as('owner').editTask('T-1', { title: 'Renamed again' });
  await expect(cardLink(page, 'T-1')).toHaveText('Renamed again');
  await expect(mark(page)).toBeVisible();
});

test('each person has their own marks', async ({ page, board }) => {
  const changePerson = async () => {
    await page.getByRole('button', { name: 'You are' }).click();
    await page.getByRole('menuitemradio', { name: /Mika|Owner/, checked: false }).click();
  };
  await changePerson();
  await board.as('sonnet').comment('T-1', { body: 'A fresh remark' });
  await cardLink(page, 'T-1').click();
  await expect(page.getByText('A fresh remark')).toBeVisible();
  await page.goBack();
  await expectSeen(page);
  await changePerson();
  await expect(mark(page)).toBeVisible();
});

test('opening the task in another tab clears the mark in this one', async ({ page, context, board }) => {
  await board.as('sonnet').comment('T-1', { body: 'A fresh remark' });
  await expect(mark(page)).toBeVisible();
  await (await context.newPage()).goto('/tasks/T-1');
  await expectSeen(page);
});
