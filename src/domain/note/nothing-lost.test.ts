import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Handoff } from './handoff.ts';
import { parseNote } from './parse-note.ts';

/** Each `@` becomes a word that occurs nowhere else, so that its loss can be seen. */
const LINES = [
  ...[
    '',
    '',
    '@',
    '@ @.',
    '  @',
    '- @',
    '  - @',
    '1. @',
    '- @:',
    '@:',
    '**@**',
    '**@:** @',
    '@: @',
    '> @',
    '\t@',
  ],
  ...['# @', '## @', '### @', '#### @', '---', '===', '```', '```sh', '~~~', '<!-- @', '@ -->', '<!-- @ -->'],
  ...[
    'Handoff',
    'Handoff: @',
    '## Decisions',
    '## Files touched',
    '## Checks run',
    '### Next step',
    '## Tests',
  ],
  ...[
    '## Tried, failed (@)',
    '## Next step: @',
    '## Decisions about @',
    '## How to verify',
    '## Open questions / @',
  ],
  ...[
    'Decisions: @ because @',
    'Checks run:',
    '- Next: @',
    '**Files touched**',
    'Assumptions (@): None',
    'None — @',
  ],
  ...[
    '- `src/@.ts`, `@.ts` @',
    '- src/@/',
    '  - @.py',
    '- `npm run @` passed; `make @` failed',
    '$ make @ \\',
    '- <@>',
  ],
  ...['| @ | @ |', '|---|---|', '| @ | @ |\n|---|---|', '| None | - |', '| Next step | @ |', '| | |'],
  ...[
    '<decisions>',
    '</decisions>',
    '<next_action>@</next_action>',
    '<@ id="@">',
    '<details>',
    '<summary>@</summary>',
    '</details>',
  ],
  ...[
    'decisions:',
    'files:',
    '  created:',
    '  - @: @',
    'next_step: @ # @',
    '{"decisions": ["@", {"@": "@"}], "@": []}',
    '決定事項：@',
  ],
];

test('every word of a note is in an item or in another section', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...LINES), { maxLength: 14 }), (lines) => {
      const words: string[] = [];
      const text = lines.join('\n').replaceAll('@', () => `w${words.push(`w${words.length + 1}x`)}x`);
      const { fields, other } = parseNote(text);
      const items = Object.values(fields).flatMap((list) => list ?? []);
      const kept = JSON.stringify([items.map((item) => item.text), other]);
      expect(words.filter((word) => !kept.includes(word))).toEqual([]);
    }),
    { seed: 11, numRuns: 10_000 },
  );
});

test('any text gives a valid handoff with distinct ids', () => {
  const piece = fc.oneof(
    fc.constantFrom(...LINES, '\n', '\n', '\r', '`', '**', '(', '"'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const { fields } = Handoff.parse(parseNote(pieces.join('')));
      const ids = Object.values(fields).flatMap((list) => list?.map((item) => item.id) ?? []);
      expect(new Set(ids).size).toBe(ids.length);
    }),
    { seed: 12, numRuns: 2000 },
  );
});

test.each(['>', '[', '{"a":', '*', '- ', '<a1>', '`', ' ', ',', '1', '? '])(
  'survives a full note of %j',
  (unit) => {
    const flood = unit.repeat(250_000 / unit.length);
    for (const lead of ['', 'decisions:\n  ', 'Files touched: ', 'Checks run: ']) {
      expect(JSON.stringify(parseNote(`${lead}${flood}end</a1>`))).toContain('end');
    }
  },
);
