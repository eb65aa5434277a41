import { type BrowserContext, expect, type Page } from '@playwright/test';
import { expectAccessibleInBothThemes } from './support/expect-accessible-in-both-themes.ts';
import { test } from './support/test.ts';

declare const shown: { title: string; closed?: boolean; onclick(): void }[];

test.beforeEach(async ({ board }) => {
  await board.as('owner').addMember({ handle: 'codex', name: 'Codex', kind: 'agent' });
  await board.as('owner').createTask({ title: 'Purge logs', assignee: 'codex' });
});

/** A test can neither see nor click what the desktop shows, so this stands in for it. */
function fakeDesktop(context: BrowserContext, answer: NotificationPermission) {
  return context.addInitScript((answer) => {
    class FakeNotification {
      static get permission() {
        return localStorage.permission ?? 'default';
      }
      static async requestPermission() {
        localStorage.permission = answer;
      }
      title: string;
      closed = false;
      constructor(title: string) {
        this.title = title;
        shown.push(this as never);
      }
      close() {
        this.closed = true;
      }
    }
    Object.assign(window, { Notification: FakeNotification, shown: [] });
  }, answer);
}

async function titles(...tabs: Page[]) {
  return (await Promise.all(tabs.map((tab) => tab.evaluate(() => shown.map(({ title }) => title))))).flat();
}

/** Resolves once a tab has read what is in the Inbox already. */
const watching = (context: BrowserContext) =>
  context.waitForEvent('requestfinished', (request) => /inbox\?.*limit=200/.test(request.url()));

test('the count shows in the tab’s title and icon, and goes with the last item', async ({ page, board }) => {
  await page.goto('/');
  const icon = page.locator('link[rel=icon]');
  const { id } = await board.as('codex').ask('T-1', { body: '30 or 90 days?' });
  await expect(page).toHaveTitle(/^\(1\) /);
  await expect(icon).toHaveAttribute('href', /^data:image\/png/);
  await board.as('owner').answer(id, { body: '90' });
  await expect(page).toHaveTitle('Board · Tasuki');
  await expect(icon).toHaveAttribute('href', /icon\.svg$/);
});

test('each new item of yours is told once for all tabs, and a click opens it', async ({
  page,
  context,
  board,
}) => {
  await fakeDesktop(context, 'granted');
  await board.as('owner').addMember({ handle: 'mika', kind: 'person' });
  const codex = board.as('codex');
  await codex.ask('T-1', { body: 'There already?' });
  const other = await context.newPage();
  await page.goto('/inbox');
  await expect(page.getByRole('heading', { name: 'There already?' })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await Promise.all([watching(context), page.getByRole('button', { name: 'Turn on' }).click()]);
  await other.goto('/members');

  await codex.ask('T-1', { body: 'For Mika?', to: 'mika' });
  await codex.comment('T-1', { body: 'Handoff\n\nOpen questions:\n- Not counted?' });
  await codex.ask('T-1', { body: '30 or 90 days?' });
  await expect(other).toHaveTitle(/^\(2\) /);
  await expect.poll(() => titles(page, other)).toEqual(['30 or 90 days?']);
  await page.evaluate(() => shown[0]?.onclick());
  await expect(page.getByRole('heading', { name: '30 or 90 days?' })).toBeVisible();

  await Promise.all([watching(context), page.close()]);
  const { id } = await codex.ask('T-1', { body: 'Still there?' });
  await expect.poll(() => titles(other)).toEqual(['Still there?']);
  await board.as('owner').answer(id, { body: 'Yes' });
  await expect.poll(() => other.evaluate(() => shown[0]?.closed)).toBe(true);
});

test('the switch in the menu holds across a reload, and turns them off', async ({ page, context }) => {
  await fakeDesktop(context, 'granted');
  const toggle = page.getByRole('menuitemcheckbox', { name: 'Desktop notifications' });
  await page.goto('/');
  for (const checked of [true, false]) {
    await page.getByRole('button', { name: /^You are/ }).click();
    await toggle.click();
    await expect(toggle).toBeChecked({ checked });
    await page.reload();
  }
});

test('a denied permission is explained, and the offer can be put away', async ({ page, context }) => {
  await fakeDesktop(context, 'denied');
  await page.goto('/inbox');
  const offer = page.getByRole('region', { name: 'Desktop notifications' });
  await offer.getByRole('button', { name: 'Turn on' }).click();
  await expect(offer).toContainText('The browser blocks notifications');
  await offer.getByRole('button', { name: 'No thanks' }).click();
  await expect(offer).toBeHidden();
  await page.getByRole('button', { name: /^You are/ }).click();
  await expect(page.getByRole('menuitemcheckbox', { checked: false })).toContainText('site settings');
  await expectAccessibleInBothThemes(page);
});
