import { expect, test } from 'vitest';
import { loadData } from './load-data.ts';

test('keeps scalars, repeated keys and comments as written, and follows aliases', () => {
  expect(loadData('a: &x 1.10 # why\na: [*x, no]')).toEqual({
    data: {
      entries: [
        ['a', '1.10'],
        ['a', ['1.10', 'no']],
      ],
    },
    comments: ['# why'],
  });
});

test('reads 32 levels and refuses 33', () => {
  const nested = (levels) => `${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`;
  expect(loadData(nested(32))).not.toBeNull();
  expect(loadData(nested(33))).toBeNull();
});

test('refuses aliases that multiply or contain themselves', () => {
  const levels = Array.from({ length: 20 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`);
  expect(loadData(['k0: &a0 x', ...levels].join('\n'))).toBeNull();
  expect(loadData('a: &a [*a]')).toBeNull();
});

test.each(['a: [', 'a: *missing', 'a: 1\n---\nb: 2', 'a: !tag b'])('refuses %j', (text) => {
  expect(loadData(text)).toBeNull();
});
