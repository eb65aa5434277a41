import { expect, test } from 'vitest';
import { numberLines, parseDiff } from './parse-diff.ts';

test('reads edited, new, renamed and binary files', () => {
  const files = parseDiff(
    [
      'diff --git a/a b.sql b/a b.sql',
      'index 1..2 100644',
      '--- a/a b.sql\t',
      '+++ b/a b.sql\t',
      '@@ -4,2 +4,2 @@',
      '--- a comment',
      '+select 1;',
      ' end',
      'diff --git "a/\\346\\227\\245.png" "b/\\346\\227\\245.png"',
      'new file mode 100644',
      'Binary files differ',
      'diff --git a/old b/new',
      'rename from old',
      'rename to new',
      '',
    ].join('\n'),
  );
  expect(files).toMatchObject([
    { path: 'a b.sql', change: null, added: 1, removed: 1 },
    { path: '日.png', change: 'added', lines: [] },
    { path: 'new', change: 'renamed', lines: [] },
  ]);
  expect(numberLines(files[0]?.lines ?? []).slice(1)).toEqual([
    { kind: 'removed', before: 4, text: '-- a comment' },
    { kind: 'added', after: 4, text: 'select 1;' },
    { kind: 'context', before: 5, after: 5, text: 'end' },
  ]);
});

test('tells files apart without git headers', () => {
  const diff = '--- a/x\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n--- a/y\n+++ b/y\n@@ -1 +1 @@\n+y';
  expect(parseDiff(diff)).toMatchObject([
    { path: 'x', change: 'deleted' },
    { path: 'y', added: 1 },
  ]);
});

test('keeps text that is no diff', () => {
  expect(parseDiff('fatal: bad revision')).toMatchObject([{ path: '', lines: ['fatal: bad revision'] }]);
});
