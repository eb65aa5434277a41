import { expect, test } from 'vitest';
import { supportsNode } from './supports-node.mjs';

test.each([
  ['18.20.8', false],
  ['20.9.0', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0', true],
])('whether Node %s is in the range: %s', (version, expected) => {
  expect(supportsNode('^20.19.0 || >=22.12.0', version)).toBe(expected);
});
