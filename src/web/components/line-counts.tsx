import type { ReactNode } from 'react';
import { t } from '../lib/text/t.ts';

export function LineCounts({ added, removed }: { added: number; removed: number }): ReactNode {
  if (added + removed === 0) return null;
  return (
    <span className="flex shrink-0 gap-1.5 font-mono text-xs leading-5">
      {added > 0 && <span className="text-success">{t.runs.diff.added(added)}</span>}{' '}
      {removed > 0 && <span className="text-danger">{t.runs.diff.removed(removed)}</span>}
    </span>
  );
}
