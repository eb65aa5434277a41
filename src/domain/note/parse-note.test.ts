import { describe, expect, test } from 'vitest';
import { parseNote, readHandoff } from './parse-note.ts';

const texts = (note, field) => parseNote(note).fields[field]?.map((item) => item.text) ?? null;

describe('when a comment is a handoff', () => {
  const counts = (text, postedAsHandoff = false) => readHandoff(text, { postedAsHandoff }) !== null;

  test.each([
    'Handoff',
    '## **hand-off**',
    'HANDOVER:',
    '【引き継ぎ】',
    'Serah terima',
    '# 交接',
    '---\nby: ada\n---\nHandoff',
  ])('one field is enough after %j', (opening) =>
    expect(counts(`${opening}\n\nNext step: oil the hinge`)).toBe(true),
  );

  test('one field is enough when posted as a handoff, and none never is', () => {
    expect(counts('Next step: oil the hinge')).toBe(false);
    expect(counts('Next step: oil the hinge', true)).toBe(true);
    expect(counts('All done.', true)).toBe(false);
  });

  test('fields that say none count as filled', () => {
    expect(counts('Decisions: none\nAssumptions: none\nNext step: none')).toBe(true);
  });

  test('the descriptions of the fields, pasted back, fill nothing', () => {
    expect(
      counts('Handoff\nDecisions: each choice with its reason\nNext step: the one action to take next'),
    ).toBe(false);
  });
});

describe('structure', () => {
  test.each([
    ['on one line', 'Handoff. Decisions: none. Next step: Oil it'],
    ['in a heading', '## Next step: Oil it'],
    ['under an underlined heading', 'Next step\n---------\nOil it'],
    ['under a banner', '=== NEXT STEPS ===\nOil it'],
    ['under a bare title', 'NEXT STEPS\n1. Oil it'],
    ['in a quote', '> ## Next step\n> - Oil it'],
    ['in a row', '| Part | Note |\n|---|---|\n| Next step | Oil it |'],
    [
      'nested in another section',
      'State:\n  - Done:\n    - Hung it\n  - Next:\n    - Oil it\n  - Now:\n    - Tea',
    ],
    ['among the bullets of another section', '## Status\n- Next step: Oil it\n- Mood: calm'],
    ['in details', '<details><summary>Next steps</summary>\n\n- Oil it\n</details>'],
    ['in front matter', '---\nnext_step: Oil it\n---\nThe gate is hung.'],
    ['in an announced fence', 'Here is my handoff:\n```json\n{"handoff": {"nextStep": "Oil it"}}\n```'],
    ['after a fence that is never closed', '```\nstray\n## Next step\nOil it'],
    ['in JSON with a comment', '// by Ada\n{\n  // soon\n  "next_step": "Oil it",\n}'],
    ['in YAML indented by tabs', 'plan:\n\tnext_step: "Oil it"'],
    ['pasted with colours and no-break spaces', '\x1b[1mNext\u00a0step:\x1b[0m Oil\u00a0it'],
    ['before a footer', '## Next step\n- Oil it\n\n---\nWritten on Friday.'],
    ['before a closing remark', 'Next step: Oil it\n\nThanks, all.'],
    ['before an unknown label', 'Next step: Oil it\nReviewer: Ada'],
  ])('reads a field %s', (_, note) => expect(texts(note, 'nextStep')).toEqual(['Oil it']));

  test('keeps nested bullets in their item', () => {
    expect(texts('## Next steps\n1. Oil it\n   - Tests: by hand\n2. Paint it', 'nextStep')).toEqual([
      'Oil it\n- Tests: by hand',
      'Paint it',
    ]);
  });

  test('a sub-heading that only resembles a field stays a step', () => {
    const { fields } = parseNote('## Next steps\n### Testing\nSwing it twice.');
    expect(fields).toMatchObject({ checksRun: null, nextStep: [{ text: 'Testing\nSwing it twice.' }] });
  });

  test('"Testing" holds checks only when it reports something', () => {
    expect(texts('## Testing\n```sh\nnpm test\n```', 'checksRun')).toBeNull();
    expect(texts('## Verification\n- Run `npm test`; it should pass', 'checksRun')).toBeNull();
    expect(texts('## Testing\n- `npm test`: 4 passed', 'checksRun')).toHaveLength(1);
  });

  test('"Changes" holds files only when it lists paths', () => {
    expect(texts('## Changes\n- Hung the gate', 'filesTouched')).toBeNull();
    expect(texts('## Changes\n- `gate.ts`: hung it', 'filesTouched')).toHaveLength(1);
  });

  test('keeps the columns of a table that says none', () => {
    const table = '| Gate | Hinge |\n|---|---|\n| N/A | N/A |';
    expect(parseNote(`## Checks run\n${table}`)).toMatchObject({
      fields: { checksRun: [] },
      other: [{ text: table }],
    });
  });

  test('keeps broken JSON whole', () => {
    const text = '{\n  "decisions": [\n    "Use oak"';
    expect(parseNote(text)).toMatchObject({ fields: { decisions: null }, other: [{ title: '', text }] });
  });

  test('keeps the explanation of a none', () => {
    expect(parseNote('Tried, failed: None — it worked at once')).toMatchObject({
      fields: { triedFailed: [] },
      other: [{ title: 'Tried, failed', text: 'None — it worked at once' }],
    });
  });
});

test('an id depends on field and text, not on form or position', () => {
  const [first, repeat] = parseNote('Next step:\n- Oil it\n- Oil it').fields.nextStep;
  const { fields } = parseNote('{"assumptions": ["Oil it"], "next_steps": ["Paint it", "Oil it"]}');
  expect(fields.nextStep[1].id).toBe(first.id);
  expect(new Set([first.id, repeat.id, fields.assumptions[0].id]).size).toBe(3);
});
