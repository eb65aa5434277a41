import type { ReactNode } from 'react';
import { BLOCK_CHARACTERS, toBlocks } from './blocks.ts';

/** Untrusted text of any length, to the letter. Of a long one, only what is on the screen is laid out. */
export function PlainText({ text }: { text: string }): ReactNode {
  if (text.length <= BLOCK_CHARACTERS) return text;
  return toBlocks(text).map((block, index) => (
    <span key={index} className="block [contain-intrinsic-height:auto_30lh] [content-visibility:auto]">
      {block}
    </span>
  ));
}
