import { findChromium } from './find-chromium.mjs';
import { run, runTool } from './run.mjs';
import { Failure } from './script.mjs';

const CURES = `Do one of these, then run the tests again:
  - put chromium or google-chrome on PATH (on Debian: sudo apt-get install chromium)
  - set TASUKI_CHROMIUM to the full path of a Chromium, Chrome or Edge
  - run: npx playwright install --with-deps chromium`;

/** Makes sure that Playwright can start a Chromium, getting one if there is none. */
export async function ensureChromium() {
  let problem = await whyNoLaunch();
  // Playwright would still be given the broken one, so getting another would not help.
  const installers = findChromium() ? [] : [downloadFromPlaywright, installFromDebian];
  for (const install of installers) {
    if (!problem) break;
    await install().catch((error) => console.error(error.message));
    problem = await whyNoLaunch();
  }
  if (problem)
    throw new Failure(`The browser tests need Chromium, and none would start.\n${problem}\n${CURES}`);
}

/** Launching is the only sure test: a downloaded browser may lack its system libraries. */
async function whyNoLaunch() {
  const { chromium } = await import('@playwright/test');
  const executablePath = findChromium();
  try {
    const browser = await chromium.launch({ executablePath });
    await browser.close();
    return undefined;
  } catch (error) {
    return `${executablePath ?? "Playwright's own"}: ${error.message.split('\n')[0]}`;
  }
}

async function downloadFromPlaywright() {
  console.error("No Chromium was found. Downloading Playwright's…");
  await runTool('@playwright/test', ['install', 'chromium']);
}

async function installFromDebian() {
  if (process.platform !== 'linux') return;
  console.error("Installing Debian's chromium package…");
  await aptGet(['update']);
  await aptGet(['install', '--yes', '--no-install-recommends', 'chromium']);
}

/** @param {string[]} args */
function aptGet(args) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (process.getuid?.() === 0) return run('apt-get', args, options);
  // With -n, sudo fails rather than ask for a password.
  return run('sudo', ['-n', 'apt-get', ...args], options);
}
