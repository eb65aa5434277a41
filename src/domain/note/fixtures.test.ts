import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import expected from './fixtures/expected.json';
import { Handoff } from './handoff.ts';
import { parseNote, readHandoff } from './parse-note.ts';

test.each(Object.entries(expected))('reads %s', (name, { handoff, fields, other }) => {
  const text = readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  const note = Handoff.parse(parseNote(text));

  expect(readHandoff(text, { postedAsHandoff: false }) !== null).toBe(handoff);
  for (const [field, items] of Object.entries(fields)) {
    const wanted =
      items?.map(({ has, ...exact }) => ({ ...exact, text: expect.stringContaining(has) })) ?? null;
    expect({ [field]: note.fields[field] }).toMatchObject({ [field]: wanted });
  }
  const kept = note.other.map((section) => `${section.title}\n${section.text}`).join('\n');
  for (const part of other) expect(kept).toContain(part);
});
