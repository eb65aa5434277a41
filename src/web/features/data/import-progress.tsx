import type { ReactNode } from 'react';
import { t } from '../../lib/text/t.ts';
import type { Progress } from './send-import.ts';

const text = t.importing;

export function ImportProgress({ progress }: { progress: Progress | undefined }): ReactNode {
  const percent = progress ? Math.round((progress.done / progress.total) * 100) : undefined;
  return (
    <div className="flex flex-col gap-2 py-4">
      <p className="flex justify-between font-medium">
        {text.progress}
        <span className="text-muted tabular-nums">
          {progress && text.progressOf(progress.done, progress.total)}
        </span>
      </p>
      <div
        role="progressbar"
        aria-label={text.progress}
        aria-valuenow={percent}
        className="h-1.5 rounded-full bg-subtle"
      >
        <div
          className="h-full rounded-full bg-primary transition-[width]"
          style={{ width: `${percent ?? 0}%` }}
        />
      </div>
      <p className="text-muted text-xs">{text.goesOn}</p>
    </div>
  );
}
