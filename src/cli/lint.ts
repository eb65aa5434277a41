import { absentFields, FIELD_LABELS, FIELD_NAMES, type FieldName } from '../domain/note/fields.ts';
import type { CheckItem, FileItem, Handoff, Item, ReasonedItem } from '../domain/note/handoff.ts';
import { countsAsHandoff, parseNote } from '../domain/note/parse-note.ts';
import { readInput } from './read-input.ts';

const CONTROL = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Prints how a note is read. Returns the exit code: 0 when a field was read, 1 when none, 2 for wrong usage. */
export async function lint(file: string | undefined, options: { json?: boolean }): Promise<number> {
  let text: string;
  try {
    text = await readInput(file);
  } catch (error) {
    process.stderr.write(`${printable((error as Error).message).replaceAll('\n', ' ')}\n`);
    return 2;
  }
  const note = parseNote(text);
  const absent = absentFields(note.fields);
  const handoff = countsAsHandoff(text, note, { postedAsHandoff: false });
  const output = options.json
    ? JSON.stringify({ ...note, absent, handoff }, null, 2)
    : report(note, absent, handoff);
  process.stdout.write(`${printable(output)}\n`);
  return absent.length < FIELD_NAMES.length ? 0 : 1;
}

function report({ fields, other }: Handoff, absent: FieldName[], handoff: boolean): string {
  const filled = FIELD_NAMES.flatMap((name) => {
    const items = fields[name];
    if (items === null) return [];
    const lines = items.map((item) => `  - ${describe(item).replaceAll('\n', '\n    ')}`);
    return [[FIELD_LABELS[name], ...(lines.length > 0 ? lines : ['  None'])].join('\n')];
  });
  const kept = other.map(({ title, text }) =>
    [`Other${title ? `: ${title}` : ''}`, ...(text ? text.split('\n') : [])].join('\n  '),
  );
  return [...filled, ...kept, verdict(absent, handoff)].join('\n\n');
}

function describe(item: Item | ReasonedItem | FileItem | CheckItem): string {
  if ('choice' in item) return item.reason ? `${item.choice}\nwhy: ${item.reason}` : item.choice;
  if ('path' in item && item.path)
    return withRemark(`${item.path}${item.unfinished ? ' [unfinished]' : ''}`, item.remark);
  if (!('outcome' in item)) return item.text;
  if (item.command)
    return withRemark(`[${item.outcome}] ${item.command}`, item.remark === item.outcome ? null : item.remark);
  return item.evidence === 'claim' ? `[claim, no command] ${item.text}` : `[${item.outcome}] ${item.text}`;
}

function withRemark(subject: string, remark: string | null): string {
  return remark ? `${subject} — ${remark}` : subject;
}

function verdict(absent: FieldName[], handoff: boolean): string {
  const read = FIELD_NAMES.length - absent.length;
  const labels = absent.map((name) => FIELD_LABELS[name]).join('; ');
  if (read === 0)
    return `No field was read, so this is a plain comment.\nStart a line with a label and a colon: ${labels}.\nA note in JSON or YAML must be valid, with these as its keys.`;
  return [
    `Read ${read} of ${FIELD_NAMES.length} fields.${labels ? ` Absent: ${labels}.` : ''}`,
    handoff
      ? 'This counts as a handoff.'
      : 'As an ordinary comment this is not a handoff. Open it with "Handoff", or post it as one.',
  ].join('\n');
}

/** A note may hold escape sequences that a terminal would obey. The form they get here is valid in JSON too. */
function printable(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
