import { test as base, expect } from '@playwright/test';
import { type Board, openBoard } from './board.ts';

/**
 * Each test gets a board of its own at `baseURL`. It fails on an uncaught error in any of its tabs, and on a
 * violation of the Content-Security-Policy.
 */
export const test = base.extend<{ board: Board; auth: boolean }>({
  auth: [false, { option: true }],

  board: async ({ auth }, use, testInfo) => {
    const board = await openBoard(auth ? ['--auth'] : []);
    await use(board);
    await board.remove();
    if (testInfo.status !== testInfo.expectedStatus)
      await testInfo.attach('server', { body: board.output() });
  },

  baseURL: ({ board }, use) => use(board.url),

  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (event) => errors.push(event.error().stack || String(event.error())));
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
        reportError(new Error(`The Content-Security-Policy (${effectiveDirective}) blocked ${blockedURI}`)),
      ),
    );
    await use(context);
    expect(errors, 'uncaught errors in the page').toEqual([]);
  },
});
