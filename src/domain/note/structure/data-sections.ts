import { isFilesTitle, type Meaning, readTitleUnder } from '../headings/read-title.ts';
import { columnRole } from '../readers/columns.ts';
import { BLANK, type Block, type Cell, toBlocks, toLine } from './blocks.ts';
import { toLines } from './lines.ts';
import { type Data, isMapping, loadData, type Mapping } from './load-data.ts';
import { plainSection, type Section } from './section.ts';

/** Plain labels are often valid YAML too, so it takes a key written for a program and YAML's own syntax. */
export function looksLikeData(lines: string[]): boolean {
  if (lines[0]?.startsWith('{')) return true;
  const top = lines.filter((line) => /^[^\s#-]/.test(line));
  if (top.length === 0 || !top.every((line) => /^[\p{L}"'][^:]{0,60}:(?: |$)/u.test(line))) return false;
  if (lines.some((line) => /^##|\S #\S/.test(line))) return false;
  return (
    top.every((line) => /^[a-z"']|^\w+_/.test(line)) ||
    lines.some((line) => /(?::|^ {0,64}-) [|>][-+]?$/.test(line))
  );
}

/** The sections of a JSON or YAML mapping, or null when the text is not one. */
export function dataSections(lines: string[]): Section[] | null {
  const loaded = loadData(lines.join('\n'));
  if (!loaded || !isMapping(loaded.data)) return null;
  return [plainSection('', loaded.comments.map(toLine)), ...mappingSections(loaded.data, '')];
}

function mappingSections({ entries }: Mapping, parent: string): Section[] {
  const scalars: Block[] = [];
  const sections = entries.flatMap(([key, value]): Section[] => {
    const meaning = keyMeaning(parent, key, value);
    const title = key.replaceAll('_', ' ');
    if (meaning.kind === 'field' && value !== '' && value !== 'null')
      return [{ title, meaning, blocks: itemBlocks(value) }];
    if (typeof value === 'string') {
      scalars.push(toLine(`- ${key}: ${value}`.trimEnd()));
      return [];
    }
    const nested = isMapping(value) && meaning.kind !== 'lookAlike' ? mappingSections(value, title) : [];
    if (nested.some((section) => section.meaning.kind === 'field')) return nested;
    return [plainSection(title, outline(value, '').map(toLine))];
  });
  return scalars.length > 0 ? [plainSection(parent, scalars), ...sections] : sections;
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
  if (value.entries.some(([key]) => ['subject', 'path', 'command'].includes(columnRole(key) ?? '')))
    return [itemBlock(value)];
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
    cells: item.entries.map(toCell),
  };
}

/** A long key is content, not the name of a column. */
function toCell([key, value]: [string, Data]): Cell {
  return key.length > 40
    ? { column: '', text: `${key}: ${sentence(value)}` }
    : { column: key, text: sentence(value) };
}

function sentence(data: Data): string {
  if (typeof data === 'string') return data.trim();
  if (Array.isArray(data)) return data.map(sentence).join(', ');
  return data.entries.map(([key, value]) => `${key}: ${sentence(value)}`.trim()).join('; ');
}

function outline(data: Data, indent: string): string[] {
  if (!isMapping(data)) return [data].flat().map((item) => `${indent}- ${sentence(item)}`);
  return data.entries.flatMap(([key, value]) =>
    typeof value === 'string'
      ? [`${indent}- ${key}: ${value.trim()}`]
      : [`${indent}- ${key}:`, ...outline(value, `${indent}  `)],
  );
}
