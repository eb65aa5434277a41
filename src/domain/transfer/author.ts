import type { Stint } from './stints.ts';

/**
 * Who gets a task that is sent back: the latest holder who was given it to work on rather than to review,
 * else the latest holder of any kind. `eligible` rules out the sender and retired members.
 */
export function authorOf(stints: Stint[], eligible: (handle: string) => boolean): string | undefined {
  const openings = stints.map(({ opening }) => opening).filter(({ to }) => to !== null && eligible(to));
  const worked = openings.findLast(({ statusAfter }) => statusAfter !== 'in_review');
  return (worked ?? openings.at(-1))?.to ?? undefined;
}
