import { Command } from 'cmdk';
import { CornerDownLeft, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from './entry.ts';

interface Props {
  heading?: string;
  entries: Entry[];
  onPick: (entry: Entry) => void;
}

export function EntryGroup({ heading, entries, onPick }: Props): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Command.Group
      heading={
        heading && (
          <span className="block truncate px-2.5 pt-2 pb-1 font-medium text-muted text-xs">{heading}</span>
        )
      }
    >
      {entries.map((entry) => (
        <Command.Item
          key={entry.id}
          value={entry.id}
          onSelect={() => onPick(entry)}
          className="group flex min-h-9 pointer-coarse:min-h-11 cursor-pointer select-none scroll-my-1.5 items-center gap-2.5 rounded-lg px-2.5 py-1.5 aria-selected:bg-subtle"
        >
          <span className="flex w-5 shrink-0 justify-center text-soft">{entry.icon}</span>
          <span className="min-w-0 flex-1">
            <span className="block truncate">{entry.label}</span>{' '}
            {entry.warning && (
              <span className="flex gap-1 font-medium text-danger text-xs">
                <TriangleAlert className="mt-0.5 size-3" />
                {entry.warning}
              </span>
            )}
          </span>{' '}
          {entry.aside && <span className="max-w-1/2 truncate text-muted text-xs">{entry.aside}</span>}
          <CornerDownLeft className="invisible pointer-coarse:hidden size-3 text-muted group-aria-selected:visible" />
        </Command.Item>
      ))}
    </Command.Group>
  );
}
