import { test as base, expect } from '@playwright/test';
import { type Board, openBoard } from './board.ts';

/** Each test gets a board of its own at `baseURL`, and fails on an uncaught error in any of its tabs. */
export const test = base.extend<{ board: Board }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  board: async ({}, use, testInfo) => {
    const board = await openBoard();
    await use(board);
    await board.remove();
    if (testInfo.status !== testInfo.expectedStatus)
      await testInfo.attach('server', { body: board.output() });
  },

  baseURL: ({ board }, use) => use(board.url),

  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(event.error().stack || String(event.error())));
    await use(context);
    expect(errors, 'uncaught errors in the page').toEqual([]);
  },
});
