import { describe, expect, test } from 'vitest';
import { parseNote } from './parse-note.ts';

const texts = (note, field) => parseNote(note).fields[field]?.map((item) => item.text) ?? null;
const filled = (note) => Object.keys(parseNote(note).fields).filter((field) => texts(note, field));
const kept = (note) => JSON.stringify(parseNote(note).other);

describe('titles that leave it to their items', () => {
  test.each([
    ['## Hinge smoke test\n- `make swing`: passed', 'checksRun'],
    ['## 状态\n1. **门轴验证**：\n   - `make swing` 已通过\n2. **油漆**：\n   - 还没干', 'checksRun'],
    ['## Where it stuck — two failed attempts and why\n- Glue let go', 'triedFailed'],
    ['## Loose ends / what the next agent should do\n- Oil it', 'nextStep'],
    ['## Yard changes\n- `gate.ts`: hung it', 'filesTouched'],
    ['## Yard\nChecks run: `make swing` passed.\n\n- Hung the gate', 'checksRun'],
    ['## Questions Ada never answered\n- Red?', 'openQuestions'],
    ["## Ada's decision\nUse oak.", 'decisions'],
    ['## Sesi berikutnya\n- Minyaki engsel', 'nextStep'],
    ['## Status\n- Lint: clean\n- Mood: calm', 'checksRun'],
    ['## Evidence\n```\nBefore:\n$ make swing\nFAIL: should shut\n```', 'checksRun'],
    ['## Changes\n### Yard\n- `gate.ts`: hung it', 'filesTouched'],
    ['## Recent changes\n### `gate.ts`\nHung it.', 'filesTouched'],
    ['## Key files\n- `yard.ts`\n### Modified\n- `gate.ts`', 'filesTouched'],
    ['## Status\n- **Agenda sesi berikutnya**:\n  - Minyaki engsel\n- Cuaca cerah', 'nextStep'],
  ])('reads one item in %j', (note, field) => {
    expect(filled(note)).toEqual([field]);
    expect(texts(note, field)).toHaveLength(1);
  });

  test.each([
    '## Hinge smoke test\n- Open the gate; it should pass the post',
    '## Verification\n- [ ] The build passes',
    '## Verification\n```sh\nmake swing\n```',
    '## Required checks\n- `make swing` passes',
    '## Tools\n- Checks: `make swing`',
    '## Planned changes\n- Modified: `gate.ts`',
    '## Notes for the next agent\n- The gate is heavy',
    '# Yard history and past decisions\nOwner: Ada',
    '## Stack\n- Test runner: Vitest',
    '## Files to modify\n### Modified\n- `gate.ts`',
    '## 残タスク\n- 門を塗る\n  - 前提: 晴れていること',
  ])('reads no field in %j', (note) => expect(filled(note)).toEqual([]));

  test('do not swallow a field', () => {
    expect(filled('## Test rig\n- It is oak\n- Next step: oil it')).toEqual(['nextStep']);
  });
});

describe('sub-headings', () => {
  test('a numbered step stays a step, whatever its words', () => {
    expect(texts('## Next steps\n### 1. Run the tests\nTwice.', 'nextStep')).toEqual([
      'Run the tests\nTwice.',
    ]);
  });

  test('a mixed title lets go of what is no field', () => {
    const note = '## Status and next steps\n### Done\n- Hung it\n### Soon\n- Oil it';
    expect(texts(note, 'nextStep')).toEqual(['Soon: Oil it']);
  });

  test('questions leave the field that they are under', () => {
    expect(texts('## Next steps\n- Oil it\n### Questions for Ada\n- Red?', 'openQuestions')).toEqual([
      'Red?',
    ]);
  });

  test('numbered lines title a note that has no headings', () => {
    const note = '1) The yard\n- Muddy\n\n2) Next steps\n- Oil it\n\n3) Neighbours\n- Away';
    expect(texts(note, 'nextStep')).toEqual(['Oil it']);
  });
});

describe('items', () => {
  test.each([
    ['## Decisions', 'These were settled on Friday.', '- Use oak', 'decisions'],
    ['## Files touched', 'Nothing is committed yet.', '- gate.ts', 'filesTouched'],
    ['## Checks run', 'Everything is from the shed laptop.', '- `make swing`: passed', 'checksRun'],
  ])('an introduction under %j is kept apart', (title, introduction, item, field) => {
    const note = `${title}\n${introduction}\n\n${item}`;
    expect(texts(note, field)).toEqual([item.slice(2)]);
    expect(kept(note)).toContain(introduction);
  });

  test('a step above a list is no introduction', () => {
    expect(texts('## Next step\nOil it.\n\n- Then paint it', 'nextStep')).toEqual([
      'Oil it.',
      'Then paint it',
    ]);
  });

  test('a command and its outcome in sibling bullets are one check', () => {
    const note =
      '## Checks run\n- Command: `make lint`\n- Outcome: passed\n- Command: `make test`\n- Outcome: failed';
    expect(parseNote(note).fields.checksRun).toMatchObject([
      { command: 'make lint', outcome: 'passed' },
      { command: 'make test', outcome: 'failed' },
    ]);
  });

  test('a ticked step is kept, but is not next', () => {
    const note = '## Next steps\n- [x] Hang it\n- [ ] Oil it';
    expect(texts(note, 'nextStep')).toEqual(['Oil it']);
    expect(kept(note)).toContain('Hang it');
  });

  test('a second list of changes joins the first', () => {
    const note = '## Git\nModified files:\n- gate.ts\n\nDeleted:\n- stile.ts';
    expect(texts(note, 'filesTouched')).toEqual(['gate.ts', 'stile.ts']);
  });
});

test('commands that are still to run are no checks', () => {
  const { fields } = parseNote('## Verification\n- Commands to run: `npm test`\n\n## Next step\nShip it');
  expect(fields.checksRun).toBeNull();
});
