import { test as base } from '../../support/test.ts';
import { type MockModel, startMockModel } from './mock-model.ts';
import { openWorkplace, type Workplace } from './workplace.ts';

/** Beside `board` and `page`: a mock model, and a scratch home whose CLIs talk to it. */
export const test = base.extend<{ model: MockModel; workplace: Workplace }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  model: async ({}, use) => {
    const model = await startMockModel();
    await use(model);
    model.close();
    if (model.faults.length > 0) throw model.faults[0];
  },

  workplace: async ({ model }, use) => {
    const workplace = openWorkplace(model.url);
    await use(workplace);
    await workplace.remove();
  },
});
