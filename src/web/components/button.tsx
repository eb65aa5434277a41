import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  primary: 'bg-primary text-on-primary hover:bg-primary-hover',
  secondary: 'border border-line-strong bg-surface hover:bg-subtle',
  ghost: 'text-soft hover:bg-hover hover:text-ink',
  danger: 'border border-danger-line bg-surface text-danger hover:bg-danger-soft',
};

const SIZES = { sm: 'h-6.5 gap-1 rounded-md px-2 text-xs', md: 'h-8 gap-1.5 rounded-lg px-2.75 text-sm' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

export function Button({ variant, size, className, ...props }: ComponentProps<'button'> & Look): ReactNode {
  return <button type="button" className={clsx(buttonClass({ variant, size }), className)} {...props} />;
}

/** For a link that looks like a button. */
export function buttonClass({ variant = 'secondary', size = 'md' }: Look = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center whitespace-nowrap font-medium transition-colors disabled:pointer-events-none disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
  );
}
