import type { ReactNode } from 'react';
import { PRIORITIES, type Priority } from '../../../domain/task.ts';
import { t } from '../../lib/text/t.ts';
import { PriorityIcon } from '../priority-icon.tsx';
import { ChoicePicker } from './choice-picker.tsx';
import type { PickerProps } from './picker-button.tsx';

export function PriorityPicker(props: PickerProps<Priority>): ReactNode {
  const options = PRIORITIES.map((priority) => ({
    value: priority,
    label: t.common.priority[priority],
    icon: <PriorityIcon priority={priority} />,
  }));
  return <ChoicePicker options={options} {...props} />;
}
