import type { Cell } from '../structure/blocks.ts';

/** One item of a section, before a field's reader has looked at it. */
export interface Entry {
  /** Its first paragraph, with wrapped lines joined. */
  head: string;
  /** Nested bullets, output and further paragraphs, a line each. */
  details: string[];
  /** The sub-heading or lead-in above it, for readers to consult. */
  group: string;
  /** What of that is repeated in the item's text. */
  prefix: string;
  /** Set when it is a row of a table, or a mapping. */
  cells?: Cell[];
}

/** How a field's items are told apart. */
export interface ItemShape {
  /** Paths and commands: a line that starts with one is an item, however it is nested. */
  startsItem?: (text: string) => boolean;
  /** Divides a fence into items, each a list of lines. Without it a fence belongs to the item before. */
  splitFence?: (lines: string[]) => string[][] | null;
  /** A sub-heading and all under it are usually one item. */
  titledItems?: boolean;
}

export function bodyOf({ head, details }: Entry): string {
  return [head, ...details].join('\n').trim();
}

export function textOf(entry: Entry): string {
  return entry.prefix + bodyOf(entry);
}
