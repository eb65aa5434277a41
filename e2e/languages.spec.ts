import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/expect-accessible.ts';
import { expectNoSidewaysScroll, makeGap, NOTE, startRelay } from './support/relay.ts';
import { test } from './support/test.ts';

const LANGUAGES = [
  {
    locale: 'ja-JP',
    code: 'ja',
    board: 'ボード',
    comment: 'コメント',
    preview: 'プレビュー',
    next: '次のステップ',
    ago: '5 分前',
  },
  {
    locale: 'id-ID',
    code: 'id',
    board: 'Papan',
    comment: 'Komentar',
    preview: 'Pratinjau',
    next: 'Langkah berikutnya',
    ago: '5 mnt lalu',
  },
  {
    locale: 'fr-FR',
    code: 'en',
    board: 'Board',
    comment: 'Comment',
    preview: 'Preview',
    next: 'Next step',
    ago: '5 min ago',
  },
];

const expectLanguage = (page: Page, code: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', code);

/** The languages whose dictionaries the page goes on to fetch. */
function watchDictionaries(page: Page): Set<string> {
  const codes = new Set<string>();
  page.on('request', (request) => {
    const code = /\/dictionary\.(\w+)\./.exec(request.url())?.[1];
    if (code) codes.add(code);
  });
  return codes;
}

for (const { locale, code, ...text } of LANGUAGES) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test.beforeEach(({ board }) => startRelay(board));

    test(`gets ${code} alone, announced with the page`, async ({ page }) => {
      const fetched = watchDictionaries(page);
      const response = await page.goto('/');
      await expect(page).toHaveTitle(`${text.board} · Tasuki`);
      await expectLanguage(page, code);
      expect([...fetched]).toEqual([code]);
      expect(await response?.headerValue('Link')).toContain(`/dictionary.${code}.`);
    });

    test("reads the composer's own words as a note", async ({ page }) => {
      await page.goto('/tasks/T-1');
      const box = page.getByRole('textbox', { name: text.comment });
      const opener = /[“「](.+)[”」]/.exec((await box.getAttribute('placeholder')) ?? '')?.[1];
      await box.fill(`${opener}\n\n${text.next}: Ship it`);
      await expect(page.getByRole('article', { name: text.preview })).toContainText('Ship it');
    });

    test('fits a phone, and tells the time in its language', async ({ page, board }) => {
      await makeGap(board);
      await board.as('opus').comment('T-1', { body: NOTE });
      await page.clock.setFixedTime(Date.now() + 5 * 60_000);
      await page.setViewportSize({ width: 375, height: 700 });
      await page.goto('/tasks/T-1');
      await expect(page.getByRole('main')).toContainText('Make retry return');
      await expect(page.getByRole('main')).toContainText(text.ago);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    });
  });
}

test('a chosen language overrules the browser, is remembered, and loses no draft', async ({
  page,
  context,
  board,
}) => {
  await startRelay(board);
  await page.goto('/tasks/T-1');
  await page.getByRole('textbox', { name: 'Comment' }).fill('Half a thought');
  await page.getByRole('button', { name: /^You are/ }).click();
  await page.getByRole('menuitemradio', { name: '日本語' }).click();
  await expect(page.getByRole('textbox', { name: 'コメント' })).toHaveValue('Half a thought');

  const other = await context.newPage();
  const fetched = watchDictionaries(other);
  await other.goto('/');
  await expectLanguage(other, 'ja');
  await other.getByRole('button', { name: /^コマンドパレット/ }).click();
  expect([...fetched]).toEqual(['ja']);

  await other.getByRole('combobox').fill('english');
  await other.getByRole('option', { name: 'English' }).click();
  await expect(other).toHaveTitle('Board · Tasuki');
  await expectLanguage(other, 'en');
});

test.describe('with sign-in', () => {
  test.use({ auth: true });

  test('the language can be chosen before signing in', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('button', { name: 'Bahasa Indonesia' }).click();
    await expect(page.getByRole('heading', { name: 'Masuk ke Tasuki' })).toBeVisible();
  });
});
