import { Circle, CircleCheck, CircleDot, CircleSlash, Eye, MessageCircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status } from '../../domain/task.ts';

const ICONS = {
  todo: Circle,
  in_progress: CircleDot,
  waiting: MessageCircleQuestionMark,
  in_review: Eye,
  done: CircleCheck,
  cancelled: CircleSlash,
};

export function StatusIcon({
  status,
  className,
}: {
  status: Status | 'waiting';
  className?: string;
}): ReactNode {
  const Icon = ICONS[status];
  return <Icon className={className} />;
}
