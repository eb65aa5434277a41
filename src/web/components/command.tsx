import type { ReactNode } from 'react';
import { CopyButton } from './copy-button.tsx';

/** A command for the reader to run. */
export function Command({ text }: { text: string }): ReactNode {
  return (
    <div className="flex w-fit max-w-full items-center gap-1.5 rounded-lg border bg-canvas py-0.5 pr-0.5 pl-2.5">
      <code className="wrap-anywhere min-w-0 font-mono text-ink text-xs leading-5">{text}</code>
      <CopyButton text={text} />
    </div>
  );
}
