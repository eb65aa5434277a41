import type { ReactNode } from 'react';
import { STATUSES, type Status } from '../../../domain/task.ts';
import { t } from '../../lib/text/t.ts';
import { StatusIcon } from '../status-icon.tsx';
import { ChoicePicker } from './choice-picker.tsx';
import type { PickerProps } from './picker-button.tsx';

interface Props extends PickerProps<Status> {
  /** A second line for an option, such as a warning. */
  detail?: (status: Status) => ReactNode;
}

export function StatusPicker({ detail, ...props }: Props): ReactNode {
  const options = STATUSES.map((status) => ({
    value: status,
    label: t.common.status[status],
    icon: <StatusIcon status={status} />,
    detail: detail?.(status),
  }));
  return <ChoicePicker options={options} {...props} />;
}
