import { isFilesTitle, type Meaning, readTitleUnder } from '../headings/read-title.ts';
import { columnRole } from '../readers/columns.ts';
import { BLANK, type Block, type Cell, toBlocks, toLine } from './blocks.ts';
import { toLines } from './lines.ts';
import { type Data, isMapping, loadData, type Mapping } from './load-data.ts';
import { plainSection, type Section } from './section.ts';

/** Plain labels are often valid YAML too, so it takes a key written for a program and YAML's own syntax. */
export function looksLikeData(lines: string[]): boolean {
  if (lines[0]?.startsWith('{') || looksLikeJson(lines)) return true;
  const top = lines.filter((line) => /^[^\s#-]/.test(line));
  if (top.length === 0 || !top.every((line) => /^[\p{L}"'][^:]{0,60}:(?: |$)/u.test(line))) return false;
  if (lines.some((line) => /^##|\S #\S/.test(line))) return false;
  return (
    top.every((line) => /^[a-z"']|^\w+_/.test(line)) ||
    lines.some((line) => /(?::|^ {0,64}-) [|>][-+]?$/.test(line))
  );
}

export function looksLikeJson(lines: string[]): boolean {
  const start = lines.filter((line) => !line.trimStart().startsWith('//')).slice(0, 2);
  return /^\{\s*"/.test(start.join('\n'));
}

/** The sections of a JSON or YAML mapping, or null when the text is not one. */
export function dataSections(lines: string[]): Section[] | null {
  const json = looksLikeJson(lines);
  // Hand-written data has `//` comments and tabs, which YAML forbids.
  const tidied = lines.map((line) =>
    json ? line.replace(/^\s*\/\//, '#') : line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length)),
  );
  const loaded = loadData(tidied.join('\n'));
  if (!loaded || !isMapping(loaded.data)) return null;
  const sections = fieldSections(loaded.data, '') ?? [plainSection('', outline(loaded.data))];
  return [plainSection('', loaded.comments.map(toLine)), ...sections];
}

/** Null when no key at any depth names a field. */
function fieldSections({ entries }: Mapping, parent: string): Section[] | null {
  const found = entries.map(([key, value]): Section[] | null => {
    const meaning = keyMeaning(parent, key, value);
    const title = key.replaceAll('_', ' ');
    if (meaning.kind === 'field' && !isEmpty(value)) return [{ title, meaning, blocks: itemBlocks(value) }];
    return isMapping(value) && meaning.kind !== 'lookAlike' ? fieldSections(value, title) : null;
  });
  if (!found.some(Boolean)) return null;
  const scalars = entries.filter(([, value], index) => !found[index] && typeof value === 'string');
  const sections = entries.flatMap(
    ([key, value], index) =>
      found[index] ??
      (typeof value === 'string' ? [] : [plainSection(key.replaceAll('_', ' '), outline(value))]),
  );
  return [plainSection(parent, outline({ entries: scalars })), ...sections];
}

function isEmpty(value: Data): boolean {
  return value === '' || value === 'null';
}

function keyMeaning(parent: string, key: string, value: Data): Meaning {
  if (isFilesTitle(key) && Array.isArray(value))
    return { kind: 'field', field: 'filesTouched', match: 'paths', saysMore: false };
  const meaning = readTitleUnder(parent, key);
  // A number or a flag under such a key is a statistic: `files_changed: 3`.
  return typeof value === 'string' && /^(?:\d+|true|false)$/.test(value) ? { kind: 'unknown' } : meaning;
}

function itemBlocks(value: Data): Block[] {
  if (typeof value === 'string') return toBlocks(toLines(value));
  if (Array.isArray(value)) return value.length === 0 ? [toLine('None')] : value.map(itemBlock);
  if (value.entries.some(([key]) => isSubject(key))) return [itemBlock(value)];
  return value.entries.flatMap(([key, inner]): Block[] =>
    Array.isArray(inner) && inner.length > 0
      ? [BLANK, toLine(`${key}:`), ...inner.map(itemBlock), BLANK]
      : [itemBlock({ entries: [[key, inner]] })],
  );
}

function itemBlock(item: Data): Block {
  const text = sentence(item);
  // A mapping with no known key is a sentence that happened to hold a colon.
  if (!isMapping(item) || !item.entries.some(([key, value]) => columnRole(key) && value !== '')) {
    return { kind: 'line', raw: `- ${text}`, indent: 0, listed: true, text };
  }
  return {
    kind: 'row',
    raw: `- ${text}`,
    cells: item.entries.map(toCell).sort((a, b) => rank(a) - rank(b)),
  };
}

/** A long key is content, not the name of a column. */
function toCell([key, value]: [string, Data]): Cell {
  if (isEmpty(value) && columnRole(key)) return { column: key, text: '' };
  return key.length > 40
    ? { column: '', text: `${key}: ${sentence(value)}` }
    : { column: key, text: sentence(value) };
}

/** The keys of a mapping come in any order, but an item reads best from its subject. */
function rank(cell: Cell): number {
  return isSubject(cell.column) ? 0 : 1;
}

function isSubject(key: string): boolean {
  return ['subject', 'path', 'command'].includes(columnRole(key) ?? '');
}

function sentence(data: Data): string {
  if (typeof data === 'string') return data.trim();
  if (Array.isArray(data)) return data.map(sentence).join(', ');
  return data.entries.map(([key, value]) => `${key}: ${sentence(value)}`.trim()).join('; ');
}

/** Data as nested bullets. */
function outline(data: Data, indent: string = '', lines: Block[] = []): Block[] {
  if (!isMapping(data)) {
    for (const item of [data].flat()) lines.push(toLine(`${indent}- ${sentence(item)}`));
    return lines;
  }
  for (const [key, value] of data.entries) {
    const isScalar = typeof value === 'string';
    lines.push(toLine(`${indent}- ${key}: ${isScalar ? value : ''}`.trimEnd()));
    if (!isScalar) outline(value, `${indent}  `, lines);
  }
  return lines;
}
