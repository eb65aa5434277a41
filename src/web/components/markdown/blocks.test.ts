import { describe, expect, it } from 'vitest';
import { BLOCK_CHARACTERS, toBlocks } from './blocks.ts';

describe('toBlocks', () => {
  it.each(['a line\n', 'word ', 'x', '😀'])(
    'cuts a run of %j without losing or splitting a character',
    (piece) => {
      const text = `a${piece.repeat(10_000)}`;
      const blocks = toBlocks(text);
      expect(blocks.join('')).toBe(text);
      expect(blocks.every((block) => block.length <= BLOCK_CHARACTERS && block.endsWith(piece))).toBe(true);
    },
  );
});
