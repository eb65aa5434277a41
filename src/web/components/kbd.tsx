import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

export function Kbd({ className, ...props }: ComponentProps<'kbd'>): ReactNode {
  return (
    <kbd
      className={clsx(
        'inline-flex h-4.5 min-w-4.5 shrink-0 items-center justify-center whitespace-nowrap rounded border border-line-strong px-1 font-normal font-sans text-[11px] text-muted leading-none',
        className,
      )}
      {...props}
    />
  );
}
