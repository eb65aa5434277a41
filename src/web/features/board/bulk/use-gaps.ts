import { useQueries } from '@tanstack/react-query';
import { isGap } from '../../../../domain/transfer/note-state.ts';
import { dropsQuery } from '../../../lib/queries.ts';

export interface Gaps {
  state: 'loading' | 'known' | 'failed';
  /** The tasks that would get a gap by going to this member, or to anyone if none is given. */
  whenPassedTo: (receiver?: string | null) => string[];
}

export function useGaps(tasks: string[]): Gaps {
  const previews = useQueries({ queries: tasks.map(dropsQuery) });
  const settled = previews.some(({ isError }) => isError) ? 'failed' : 'known';
  return {
    state: previews.some(({ isPending }) => isPending) ? 'loading' : settled,
    whenPassedTo: (receiver) =>
      tasks.filter((_, index) =>
        previews[index]?.data?.some(
          (drop) => (receiver === undefined || drop.to === receiver) && isGap(drop.note),
        ),
      ),
  };
}
