import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useActor } from './actor.ts';
import { inboxCountQuery } from './queries.ts';
import { t } from './text/t.ts';

/** Names the tab after the screen, behind the Inbox's count. */
export function useTitle(screen: string): void {
  const count = useInboxCount();
  useEffect(() => {
    document.title = t.common.title(screen, count);
  }, [screen, count]);
}

export function useInboxCount(): number {
  return useQuery(inboxCountQuery(useActor())).data ?? 0;
}
