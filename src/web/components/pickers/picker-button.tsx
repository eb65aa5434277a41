import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../lib/text/t.ts';

/** What every picker takes. */
export interface PickerProps<Value> {
  /** The field's name. */
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  /** `plain` sits beside a label of its own; `chip` has a box, and shows its label while empty. */
  look?: 'plain' | 'chip';
  /** Shows the label before the value, where the value alone would not say what it is. */
  named?: boolean;
  disabled?: boolean;
}

interface Props extends ComponentProps<'button'>, Pick<PickerProps<never>, 'label' | 'look' | 'named'> {
  /** The value in words, or '' when there is none. */
  text: string;
  icon?: ReactNode;
}

export function PickerButton({
  label,
  look = 'plain',
  named,
  text,
  icon,
  children,
  ...props
}: Props): ReactNode {
  const empty = look === 'chip' ? label : t.common.none;
  return (
    <button
      type="button"
      aria-label={t.common.picker.value(label, text || t.common.none)}
      className={clsx(
        'inline-flex min-h-7 min-w-0 max-w-full items-center gap-1.5 rounded-md px-2 py-0.5 text-left transition-colors enabled:hover:bg-hover aria-expanded:bg-hover',
        look === 'chip' ? 'border border-line-strong' : 'w-full',
        !text && 'text-muted',
      )}
      {...props}
    >
      {named && text && <span className="shrink-0 text-muted">{label}</span>}
      {icon}
      {(text && children) || <span className="truncate">{text || empty}</span>}
    </button>
  );
}
