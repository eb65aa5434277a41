import { readFileSync } from 'node:fs';

export const ENGLISH: string = fixture('37-packet-english-complete.yaml');

/** The least that can be trusted, in three lines. */
export const SMALL: string = 'task_id: T-1\ngoal: Oil the gate\nnext_steps: Buy oil\n';

export function fixture(name: string): string {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}
