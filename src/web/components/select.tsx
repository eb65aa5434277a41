import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { CONTROL } from './text-input.tsx';

/** The browser's own select, which is the best one on a phone. */
export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <select className={clsx(CONTROL, 'h-8 appearance-none truncate pr-7')} {...props} />
      <ChevronDown className="pointer-events-none absolute top-2.25 right-2 text-muted" />
    </span>
  );
}
