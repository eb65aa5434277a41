import { FIELD_LABELS, FIELD_NAMES } from './fields.ts';
import type { Handoff } from './handoff.ts';

export const PARSER_VERSION = 0;

/** Reads the seven labels, one item to a line. */
export function parseNote(text: string): Handoff {
  const fields = Object.fromEntries(FIELD_NAMES.map((name) => [name, null])) as Handoff['fields'];
  const other: string[] = [];
  let current: (typeof FIELD_NAMES)[number] | undefined;
  text.split(/\r?\n/).forEach((line, index) => {
    let rest = line.replace(/^[#*\s-]+/, '');
    const named = FIELD_NAMES.find((name) => rest.toLowerCase().startsWith(FIELD_LABELS[name].toLowerCase()));
    if (named) rest = rest.slice(FIELD_LABELS[named].length).replace(/^s?[:*\s]*/, '');
    current = named ?? current;
    if (!rest) return;
    if (!current) return void other.push(line);
    fields[current] ??= [];
    if (/^none\.?$/i.test(rest)) return;
    const item = { id: `${current}-${index}`, text: rest };
    if (current === 'decisions' || current === 'triedFailed')
      fields[current]?.push({ ...item, choice: rest, reason: null });
    else if (current === 'filesTouched')
      fields[current]?.push({ ...item, path: rest, unfinished: false, remark: null });
    else if (current === 'checksRun')
      fields[current]?.push({ ...item, command: null, outcome: 'unknown', remark: rest, evidence: 'claim' });
    else fields[current]?.push(item);
  });
  return { fields, other: other.length ? [{ title: '', text: other.join('\n') }] : [] };
}

export function readHandoff(text: string, { postedAsHandoff }: { postedAsHandoff: boolean }): Handoff | null {
  const note = parseNote(text);
  const filled = FIELD_NAMES.filter((name) => note.fields[name] !== null).length;
  return filled >= (postedAsHandoff || /^\W*hand-?(off|over)/i.test(text) ? 1 : 3) ? note : null;
}
