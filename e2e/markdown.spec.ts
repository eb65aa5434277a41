import { expect } from '@playwright/test';
import { expectAccessibleInBothThemes, startRelay } from './support/relay.ts';
import { test } from './support/test.ts';

test.beforeEach(({ board }) => startRelay(board));

test('Markdown is formatted, while HTML, paths and unsafe links stay text', async ({ page, board }) => {
  const literal = '<b>x</b> <!-- y --> src/__tests__/a_b.ts src/**/*.ts src/**/*.ts [go](javascript:void(0))';
  const body = `# Plan\n**Bold** ${literal}\n\n![chart](${board.url}/chart.png)\n\n| a | b |\n|-|-|\n| 1 | 2 |`;
  await board.as('sonnet').comment('T-1', { body });
  await page.goto('/tasks/T-1');
  const comment = page.getByRole('article');
  await expect(comment.getByRole('strong')).toHaveText('Bold');
  await expect(comment).toContainText(literal);
  await expect(comment.getByRole('link')).toHaveText(['chart']);
  await expect(comment.locator('img')).toHaveCount(0);
  await expectAccessibleInBothThemes(page);
});

test('texts that defeat a parser are shown whole, and spoil nothing else', async ({ page, board }) => {
  const floods = ['>', '[', '*a ', '- ', '|a', '\u0301', 'aא '].map(
    (piece) => `${piece.repeat(255_000 / Buffer.byteLength(piece))}END`,
  );
  for (const body of floods) await board.as('sonnet').comment('T-1', { body });
  await page.goto('/tasks/T-1');
  for (const [index] of floods.entries()) {
    const comment = page.getByRole('article').nth(index);
    await comment.getByRole('button', { name: 'Show all' }).click();
    await expect(comment).toContainText('END');
  }
  await page.getByRole('textbox', { name: 'Comment' }).fill('Still **here**');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('article', { name: 'Comment from you' }).getByRole('strong')).toHaveText(
    'here',
  );
});
