import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: ReactNode }[];
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: Props<Value>): ReactNode {
  return (
    <fieldset aria-label={label} className="inline-flex h-8 w-fit shrink-0 rounded-lg bg-hover p-0.5">
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className={clsx(
            'whitespace-nowrap rounded-md px-2.75 font-medium transition-colors',
            option.value === value ? 'bg-raised shadow-card' : 'text-soft hover:text-ink',
          )}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
