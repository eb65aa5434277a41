import { expect, type Page } from '@playwright/test';
import type { Board } from './board.ts';
import { expectAccessible } from './expect-accessible.ts';

export const NOTE = `Handoff

Decisions:
- One idempotency key per payment — the gateway de-duplicates on it

Assumptions:
- The gateway remembers a key for 24 hours

Tried, failed:
- A mutex around \`send()\` — deadlocks when the callback re-enters

Open questions:
- Stop after three retries, or five?

Files touched:
- src/__tests__/a_b.ts (unfinished)

Checks run:
- \`npm test -- retry\`: 15 passed
- Works against the sandbox

Next step: Make retry return Promise<Result<void>>.`;

/** Two agents on different models, and T-1 in the hands of the first. */
export async function startRelay(board: Board): Promise<void> {
  const owner = board.as('owner');
  await owner.addMember({ handle: 'sonnet', name: 'Sonnet', kind: 'agent', model: 'Sonnet 5.5' });
  await owner.addMember({ handle: 'opus', name: 'Opus', kind: 'agent', model: 'Opus 5.5' });
  await owner.createTask({ title: 'Fix the double charge', assignee: 'sonnet', status: 'in_progress' });
}

/** The first agent works on the task, which then passes to the second with no note. */
export async function makeGap(board: Board, task = 'T-1'): Promise<void> {
  await board.as('sonnet').comment(task, { body: 'Started on the retry loop.' });
  await board.as('owner').transfer(task, { to: 'opus' });
}

export async function expectAccessibleInBothThemes(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('html, main, main *')]
      .filter((each) => each.scrollWidth > each.clientWidth && getComputedStyle(each).overflowX === 'auto')
      .map((each) => each.className),
  );
  expect(overflowing).toEqual([]);
}
