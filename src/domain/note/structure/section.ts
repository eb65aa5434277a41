import type { Meaning } from '../headings/read-title.ts';
import type { Block } from './blocks.ts';

/** A titled part of a note, whatever form the note came in. */
export interface Section {
  /** Empty for text under no heading. */
  title: string;
  meaning: Meaning;
  blocks: Block[];
  /** It stands under a heading of work that is still to do. */
  planned?: boolean;
}

export function plainSection(title: string, blocks: Block[] = []): Section {
  return { title, meaning: { kind: 'unknown' }, blocks };
}

/** Blocks as they were written, without the blank lines and rules around them. */
export function writtenText(blocks: Block[]): string {
  const hasText = (block: Block): boolean => block.kind !== 'blank' && block.kind !== 'rule';
  return blocks
    .slice(Math.max(blocks.findIndex(hasText), 0), blocks.findLastIndex(hasText) + 1)
    .map((block) => block.raw)
    .join('\n');
}
