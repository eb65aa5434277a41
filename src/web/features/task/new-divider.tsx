import type { ReactNode } from 'react';
import { t } from '../../lib/text/t.ts';

export function NewDivider(): ReactNode {
  return (
    <p className="flex items-center gap-2 font-medium text-accent text-xs before:size-2 before:rounded-full before:bg-accent after:h-px after:flex-1 after:bg-accent/40">
      {t.unread.mark}
    </p>
  );
}
