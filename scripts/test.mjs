import { ensureBuilt } from './lib/build.mjs';
import { ensureChromium } from './lib/ensure-chromium.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { run, runTool } from './lib/run.mjs';
import { Failure, script } from './lib/script.mjs';

/** Run in this order. A new kind of test is one more entry, which installs whatever only it needs. */
const STAGES = {
  async unit() {
    await runTool('vitest', ['run'], { env: { ...process.env, TASUKI_TEST_POSTGRES: '' } });
  },
  async postgres() {
    if (process.env.TASUKI_TEST_POSTGRES) return runTool('vitest', ['run', 'src/server', 'src/agents/mcp']);
    const notice =
      'The "postgres" stage DID NOT RUN, so only SQLite was tested. Set TASUKI_TEST_POSTGRES to the URL of a database, or run: npm run with-postgres -- npm test';
    if (process.env.CI && process.env.CI !== 'false') throw new Failure(notice);
    // Said last, where the other stages cannot scroll it away.
    process.once('exit', () => console.error(`\n${notice}\n`));
  },
  async browser() {
    await ensureChromium();
    await runTool('@playwright/test', ['test']);
  },
  async agents() {
    await run(process.execPath, ['scripts/test-agents.mjs'], { name: 'The agents stage' });
  },
};

await script(async () => {
  const all = Object.keys(STAGES);
  const chosen = process.argv.slice(2);
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown)
    throw new Failure(`"${unknown}" is not a stage of the tests. The stages are: ${all.join(', ')}.`);

  await ensureInstalled();
  await ensureBuilt();
  for (const name of chosen.length ? chosen : all) await STAGES[name]();
});
