import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import type { Card } from '../../../domain/schemas/page.ts';
import { t } from '../../lib/text/t.ts';
import type { Entry } from './entry.ts';

/** What each of the palette's lists is given. */
export interface ListProps {
  subjects: Card[];
  search: string;
  onPick: (entry: Entry) => void;
}

/** The scrolling list, and under it why it is empty or not whole. */
export function Results({ status, children }: { status: string | false; children: ReactNode }): ReactNode {
  return (
    <>
      <Command.List
        label={t.palette.results}
        className="max-h-[min(25rem,60dvh)] overflow-y-auto overscroll-contain outline-none has-[[role=option]]:p-1.5"
      >
        {children}
      </Command.List>
      <p role="status" className="wrap-anywhere text-center text-muted not-empty:p-6">
        {status}
      </p>
    </>
  );
}
