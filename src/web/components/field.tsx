import { clsx } from 'clsx';
import { type ReactNode, useId } from 'react';

interface Props {
  label: string;
  hint?: string;
  className?: string;
  /** Spread what it is given on the control. */
  children: (control: { id: string; 'aria-describedby': string | undefined }) => ReactNode;
}

export function Field({ label, hint, className, children }: Props): ReactNode {
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <label htmlFor={id} className="font-medium text-soft text-xs">
        {label}
      </label>
      {children({ id, 'aria-describedby': hintId })}
      {hint && (
        <p id={hintId} className="text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}
