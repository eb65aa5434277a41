import { anyOf, trimCharacters } from '../inline.ts';
import { bodyOf, type Entry } from './entry.ts';

const SLOT = /<(?![!/])[^<>]{1,200}>|\[[^[\]]{2,200}\](?!\()|\{\{?[^{}]{1,200}\}\}?/g;
const UNFILLED = new RegExp(
  `^${anyOf(
    'todo|tbd|tba|xxx+|fill (?:this )?in|to be (?:filled|determined)(?: in)?|belum diisi|未記入|待填写?|待补充',
    // What the fields are said to hold, pasted back from the instruction.
    'each choice with its reason|what was taken as true, unverified|approaches ruled out, and why|what a person or the next agent must decide|paths, and which are unfinished|exact commands, their results, and skipped checks|the one action to take next',
  )}?$`,
  'i',
);
const GLUE =
  /\b(?:because|since|and|or|why|reason|rationale|decision|result|unfinished|karena)\b|理由|因为|原因/gi;

/** Whether an entry is a template's slot, such as `<choice> because <reason>`, that nobody filled in. */
export function isPlaceholder(entry: Entry): boolean {
  const text = entry.cells ? entry.cells.map((cell) => cell.text).join(' ') : bodyOf(entry);
  if (text.length > 600) return false;
  if (UNFILLED.test(trimCharacters(text, ' *_`().…。?'))) return true;
  const slots = text.match(SLOT) ?? [];
  // A list in brackets, `[a.ts, b.ts]`, is content.
  if (slots.length === 0 || slots.some((slot) => /\w\.[a-z]|["=]/.test(slot))) return false;
  return !/[\p{L}\p{N}]/u.test(text.replace(SLOT, '').replace(GLUE, ''));
}
