import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../lib/live/live.ts';
import { t } from '../lib/text/t.ts';

/** Floats over the screen, so that nothing moves under the pointer when it appears. */
export function ConnectionNotice(): ReactNode {
  if (useConnection() !== 'lost') return null;
  return (
    <p
      role="alert"
      className="pointer-events-none fixed inset-x-3 top-10 z-30 mx-auto flex w-fit animate-appear-late items-center gap-2 rounded-2xl bg-warning-soft px-3 py-1 font-medium text-warning text-xs shadow-float"
    >
      <WifiOff />
      <span>
        {t.common.shell.connectionLost} <span className="max-sm:sr-only">{t.common.shell.outOfDate}</span>
      </span>
    </p>
  );
}
