import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config.ts';
import { root } from '../../scripts/lib/paths.mjs';

export default defineConfig({
  ...browserTests,
  testDir: '.',
  testIgnore: [],
  outputDir: resolve(root, browserTests.outputDir, 'agents'),
  timeout: 300_000,
});
