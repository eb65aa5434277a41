import { describe, expect, test } from 'vitest';
import { parseNote, readHandoff } from './parse-note.ts';

const filled = (note) =>
  Object.entries(parseNote(note).fields).flatMap(([field, items]) => (items ? [field] : []));
const checks = (note) => parseNote(`## Next step\nPaint it.\n${note}`).fields.checksRun;

describe("titles in a note's own words", () => {
  test.each([
    ['Paint colours still needing the owner to confirm', 'openQuestions'],
    ['Decisions (awaiting Ada)', 'openQuestions'],
    ['Keputusan pagar yang tersisa', 'openQuestions'],
    ['Gate height (needs a decision)', 'openQuestions'],
    ['門の色で判断を仰ぎたい点', 'openQuestions'],
    ['Decisions you need to know', 'decisions'],
    ['Keputusan yang perlu diingat', 'decisions'],
    ['覚えておくべき判断', 'decisions'],
    ['门的高度（已定）', 'decisions'],
    ['Hinge options we dropped', 'triedFailed'],
    ['Solusi engsel yang dibatalkan', 'triedFailed'],
    ['Tugas sesi depan', 'nextStep'],
    ['再開したら進める作業', 'nextStep'],
    ['接手后的安排', 'nextStep'],
    ['Do these in order', 'nextStep'],
  ])('reads %j as %s', (title, field) => expect(filled(`## ${title}\n- The oak gate`)).toEqual([field]));

  test('files named inside an account of changes are files touched', () => {
    const note = '## Changes\n### Latch\nIt stuck.\n\nIt rattled.\n\n**Files changed:**\n- `latch.ts`';
    expect(filled(note)).toEqual(['filesTouched']);
  });

  test('files said to be unchanged are not touched', () => {
    const note = '## Perubahan kode\n### `pagar.ts`\nDipasang.\n### Tidak diubah\n`engsel.ts`';
    expect(parseNote(note).fields.filesTouched).toMatchObject([{ path: 'pagar.ts' }]);
  });

  test('loose ends are questions only when they ask', () => {
    expect(filled('## Open items\n- Red or green?\n- Whether to lock it')).toEqual(['openQuestions']);
    expect(filled('## Open items\n- Oil it\n- Paint it')).toEqual([]);
  });

  test.each([
    '## Remaining work\n### The gate\n**Files changed:**\n- `gate.ts`',
    '## Verification\n```sh\nmake swing\n```\nThe yard:\n- Gate and latch',
    '## Files that must not be edited\n- `gate.ts`',
    '## File yang sudah dibaca\n- `gate.ts`',
    '## Verification\n1. Navigate to the yard\n2. Click the gate\n3. The latch is green',
    '## Hal yang perlu diperhatikan agen berikutnya\n- Pagarnya berat',
  ])('reads no field in %j', (note) => expect(filled(note)).toEqual([]));
});

describe('results in passing', () => {
  const status = '## Status\nThe gate is hung. `make swing` passed on Friday.';

  test('are checks, and their section stays whole', () => {
    expect(checks(status)).toMatchObject([{ command: 'make swing', outcome: 'passed' }]);
    expect(parseNote(`${status}\n## Next step\nPaint it.`).other[0].text).toContain(
      'hung. `make swing` passed',
    );
  });

  test('each labelled bullet is a check', () => {
    expect(checks('## Status\n- Tests: 4 passed\n- Lint: clean\n- Mood: calm')).toHaveLength(2);
  });

  test('do not repeat a listed check, or overrule a none', () => {
    expect(checks(`${status}\n## Checks run\n- \`make swing\`: failed`)).toMatchObject([
      { outcome: 'failed' },
    ]);
    expect(checks(`${status}\n## Checks run\nNone`)).toEqual([]);
  });

  test.each([
    '## Status\nMerge when `make swing` passes.',
    '## Goal\n`make swing` passes.',
    '## How to verify\n`make swing` passes.',
    '## Status\n- [ ] `make swing` passes',
    '## Status\nThe working tree is clean.',
  ])('are not read in %j', (note) => expect(checks(note)).toBeNull());

  test('do not make a short comment a handoff', () => {
    expect(readHandoff('Handoff\n\n`make swing` passed.', { postedAsHandoff: true })).toBeNull();
  });
});
