import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Runs axe on the page as it is now, and expects no violations. */
export async function expectAccessible(page: Page): Promise<void> {
  await stopFading(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect(found, 'accessibility violations').toEqual([]);
}

const NO_FADES = `*, ::before, ::after {
  animation-duration: 0s !important;
  animation-delay: 0s !important;
  transition: none !important;
}`;

/** Text caught halfway through a fade would fail the contrast rule, and one may start while axe runs. */
async function stopFading(page: Page): Promise<void> {
  await page.addStyleTag({ content: NO_FADES });
}
