import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  label: string;
  size?: 'sm' | 'md';
}

export function IconButton({ label, size = 'md', className, ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        'inline-flex shrink-0 items-center justify-center rounded-md text-soft transition-colors hover:bg-hover hover:text-ink disabled:pointer-events-none disabled:opacity-50 aria-expanded:bg-hover',
        size === 'sm' ? 'pointer-coarse:size-8 size-6' : 'size-8 [&>svg]:size-4',
        className,
      )}
      {...props}
    />
  );
}
