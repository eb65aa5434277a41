import type { ReactNode } from 'react';
import { inlineSpans } from '../lib/inline-spans.ts';

/** One line of an agent's text, with its `code` and **bold**. Everything else appears to the letter. */
export function InlineText({ text }: { text: string }): ReactNode {
  return inlineSpans(text).map(({ kind, text: content, at }) => {
    if (kind === 'text') return content;
    return kind === 'code' ? (
      <code key={at} className="font-mono text-[0.92em]">
        {content}
      </code>
    ) : (
      <strong key={at} className="font-semibold">
        <InlineText text={content} />
      </strong>
    );
  });
}
