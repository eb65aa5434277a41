import { Scissors } from 'lucide-react';
import type { ReactNode } from 'react';

export function CutNotice({ children }: { children: string }): ReactNode {
  return (
    <p className="flex gap-1.5 text-warning text-xs">
      <Scissors className="mt-0.5 size-3" />
      {children}
    </p>
  );
}
