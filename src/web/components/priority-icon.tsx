import { ChevronDown, ChevronsUp, Equal, Minus, OctagonAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Priority } from '../../domain/task.ts';

export const PRIORITY_ICONS = {
  none: Minus,
  low: ChevronDown,
  medium: Equal,
  high: ChevronsUp,
  urgent: OctagonAlert,
};

export function PriorityIcon({ priority, className }: { priority: Priority; className?: string }): ReactNode {
  const Icon = PRIORITY_ICONS[priority];
  return <Icon className={className} />;
}
