/**
 * The most text to lay out as one block. Chromium takes quadratic time over a block of combining marks or
 * of mixed writing directions, and 250 KB of either freezes the tab.
 */
export const BLOCK_CHARACTERS = 4000;

/** Cuts text into blocks that join back to it, at the end of a line or word where there is one. */
export function toBlocks(text: string): string[] {
  const blocks: string[] = [];
  let start = 0;
  while (text.length - start > BLOCK_CHARACTERS) {
    const most = text.slice(start, start + BLOCK_CHARACTERS).replace(/\p{Surrogate}$/u, '');
    const length = most.lastIndexOf('\n') + 1 || most.lastIndexOf(' ') + 1 || most.length;
    blocks.push(most.slice(0, length));
    start += length;
  }
  return [...blocks, text.slice(start)];
}
