import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

/** A full-width row that folds and unfolds what follows it. */
export function Disclosure({ open, onOpenChange, className, children, ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-expanded={open}
      onClick={() => onOpenChange(!open)}
      className={clsx('flex w-full items-center gap-2 text-left -outline-offset-2 hover:bg-hover', className)}
      {...props}
    >
      <ChevronRight className={clsx('text-muted transition-transform', open && 'rotate-90')} />
      {children}
    </button>
  );
}
