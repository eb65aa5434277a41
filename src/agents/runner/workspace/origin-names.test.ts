import { expect, test } from 'vitest';
import { originNames } from './origin-names.ts';

test.each([
  'git@example.com:acme/shop.git',
  'ssh://git@example.com:2222/acme/shop.git',
  'https://example.com/acme/shop/',
  'https://pat:made-up-token@example.com/acme/shop.git',
  'https://made-up-token@example.com/acme/shop.git',
])('%s is known by its page and its owner, and never by its password', (origin) => {
  const names = originNames(origin);
  expect(names).toEqual(expect.arrayContaining(['https://example.com/acme/shop', 'acme/shop', 'shop']));
  expect(names.join()).not.toContain('made-up-token');
});

test('a path is only itself', () => {
  expect(originNames('/srv/git/shop.git')).toEqual(['/srv/git/shop.git']);
});
