import { FIELD_LABELS } from '../fields.ts';
import { anyOf, maskCode, trimCharacters } from '../inline.ts';
import { opensWithHandoff } from '../opener.ts';
import { findFences } from './fences.ts';
import { indentOf } from './lines.ts';
import { isTableRule, splitCells } from './tables.ts';
import { type Tag, tagSplitter } from './tags.ts';

export interface Line {
  kind: 'line';
  raw: string;
  indent: number;
  listed: boolean;
  /** Without its indent and list marker. */
  text: string;
}

export interface Cell {
  column: string;
  text: string;
}

export type Block =
  | Line
  | { kind: 'blank' | 'rule' | 'comment'; raw: string }
  | { kind: 'columns'; raw: string; names: string[] }
  | { kind: 'heading'; raw: string; level: number; title: string }
  | { kind: 'tag'; raw: string; name: string; closes: boolean }
  | { kind: 'fence'; raw: string; indent: number; lines: string[] }
  | { kind: 'row'; raw: string; cells: Cell[] };

export const BLANK: Block = { kind: 'blank', raw: '' };

const MARKER =
  /^(?:[-*+•‣◦–](?:\s+|$)|[・●■]\s*|\d{1,3}[.)](?:\s+|$)|\d{1,3}[、．）]\s*|[(（]\d{1,3}[)）]\s*|[①-⑳]\s*)(?:\[ \]\s+)?/;
const LABELS = anyOf(...Object.values(FIELD_LABELS));
const OPENING_LABEL = new RegExp(`^${LABELS}s?:`);
const LATER_LABEL = new RegExp(`(?<=[.;|:—?] )${LABELS}s?: `, 'g');

/**
 * Sorts lines into blocks. This is not CommonMark, on purpose: an indented value is not code, a line
 * break may part two items, and every block keeps its text as written.
 */
export function toBlocks(lines: string[]): Block[] {
  const fences = findFences(lines);
  const splitTags = tagSplitter(lines);
  const blocks: Block[] = [];
  let columns: string[] | null = null;

  for (let index = 0; index < lines.length; index += 1) {
    const raw = lines[index] ?? '';
    const next = lines[index + 1] ?? '';
    const end = fences.get(index);
    if (end !== undefined || !raw.includes('|') || raw.startsWith('#')) columns = null;

    if (end !== undefined) {
      blocks.push(fenced(lines.slice(index, end + 1)));
      index = end;
    } else if (columns) {
      const cells = splitCells(raw).map((text, at) => ({ column: columns?.[at] ?? '', text }));
      blocks.push({ kind: 'row', raw, cells });
    } else if (raw.includes('|') && isTableRule(next)) {
      columns = splitCells(raw);
      blocks.push({ kind: 'columns', names: columns, raw: `${raw}\n${next}` });
      index += 1;
    } else if (isUnderlined(raw, next, blocks.at(-1))) {
      blocks.push({
        kind: 'heading',
        raw: `${raw}\n${next}`,
        level: next.startsWith('=') ? 1 : 2,
        title: raw.trim(),
      });
      index += 1;
    } else {
      for (const part of splitTags(raw)) {
        const parts = typeof part === 'string' ? splitAtLabels(part).map(toBlock) : tagBlocks(part);
        for (const block of parts) blocks.push(block);
      }
    }
  }
  return blocks;
}

export function toLine(raw: string): Line {
  const bare = raw.trim().replace(/^>[> ]*/, '');
  const marker = MARKER.exec(bare)?.[0] ?? '';
  return { kind: 'line', raw, indent: indentOf(raw), listed: marker !== '', text: bare.slice(marker.length) };
}

function toBlock(raw: string): Block {
  const text = raw.trim();
  if (text === '' || text === '>') return BLANK;
  if (/^(?:[-_*=─━═]{3,}|\* \* \*|- - -)$/.test(text)) return { kind: 'rule', raw };
  const hashes = /^ {0,3}(#{1,6}(?=[\s\P{ASCII}])|#{2,6}(?=[A-Z]))/u.exec(raw)?.[1];
  if (hashes) {
    const title = text.slice(hashes.length);
    const closed = trimCharacters(title, '', '#');
    return {
      kind: 'heading',
      raw,
      level: hashes.length,
      title: (closed.endsWith(' ') ? closed : title).trim(),
    };
  }
  if (/^(?:==|---|──|━━)/.test(raw) && /[=─━-]{2}$/.test(text)) {
    return { kind: 'heading', raw, level: 2, title: trimCharacters(text, '=─━- ') };
  }
  return toLine(raw);
}

function fenced(lines: string[]): Block {
  const [first = ''] = lines;
  const raw = lines.join('\n');
  if (first.trimStart().startsWith('<!--')) return { kind: 'comment', raw };
  return { kind: 'fence', raw, indent: indentOf(first), lines: lines.slice(1, -1) };
}

function tagBlocks({ name, closes, attributes }: Tag): Block[] {
  const tag: Block = { kind: 'tag', raw: '', name, closes };
  return attributes ? [tag, toLine(attributes)] : [tag];
}

function isUnderlined(raw: string, next: string, previous: Block | undefined): boolean {
  if (!/^(?:-{3,}|={3,})$/.test(next) || raw.length > 80 || /[.。]$|[:：]./.test(raw)) return false;
  if (previous && previous.kind !== 'blank' && previous.kind !== 'rule') return false;
  const block = toBlock(raw);
  return block.kind === 'line' && !block.listed && block.indent === 0;
}

/** A note typed on one line: "Handoff. Decisions: … Next step: …". */
function splitAtLabels(raw: string): string[] {
  if (!OPENING_LABEL.test(raw) && !(/^h/i.test(raw) && opensWithHandoff(raw))) return [raw];
  const masked = maskCode(raw);
  const cuts = Array.from(masked.matchAll(LATER_LABEL), (label) => label.index).filter(
    // After a field's own colon, the same words are the start of its value.
    (at) => masked[at - 2] !== ':' || (at < 16 && !OPENING_LABEL.test(raw)),
  );
  return [0, ...cuts].map((start, index) => raw.slice(start, cuts[index]).trimEnd());
}
