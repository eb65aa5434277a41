import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Disclosure } from '../../components/disclosure.tsx';

interface Props {
  title: string;
  hint?: string;
  danger?: boolean;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A part of the preview that folds, and scrolls by itself so that the Import button stays near. */
export function ReportSection({ title, hint, danger, startsOpen = false, children }: Props): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <div>
      <Disclosure open={open} onOpenChange={setOpen} className="px-3 py-2">
        <span className={clsx('font-medium', danger && 'text-danger')}>{title}</span>
        {hint && <span className="min-w-0 flex-1 truncate text-muted">{hint}</span>}
      </Disclosure>
      {open && (
        <section
          aria-label={title}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
          tabIndex={0}
          className="relative max-h-48 overflow-y-auto px-3 pb-2.5 -outline-offset-2 sm:pl-8.5"
        >
          {children}
        </section>
      )}
    </div>
  );
}
