import type { CheckItem } from '../note/handoff.ts';
import { stepsOf } from './shell-command.ts';

/** A contradicted check that no later note has settled. */
export interface Contradiction {
  note: string;
  author: string;
  check: CheckItem;
}

/** Saying once more that it passed settles nothing: that takes a recorded run, or owning up to the failure. */
export function settles({ run, outcome }: CheckItem): boolean {
  return (run?.exitCode ?? null) !== null || outcome === 'failed';
}

/** The same for every spelling of one command. Null for a check that names none. */
export function commandKey({ command }: CheckItem): string | null {
  if (command === null) return null;
  const steps = stepsOf(command);
  return steps.length > 0 ? JSON.stringify(steps) : command;
}
