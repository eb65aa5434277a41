import type { Claim, Operation } from '../schemas/operation.ts';
import { type Permission, sameAction } from './authority.ts';

export interface ClaimFacts {
  task: string;
  permission: Permission;
  /** The newest operation with this key, on any task. */
  sameKey: Operation | undefined;
  /** The task's operations. */
  others: Operation[];
}

export type ClaimVerdict =
  | { kind: 'claim'; approved?: Operation }
  | { kind: 'ask' }
  | { kind: 'forbidden' }
  | { kind: 'wait' | 'key_taken' | 'key_refused' | 'action_taken'; operation: Operation };

/** What a claim of an outside effect comes to. */
export function judgeClaim(claim: Claim, { task, permission, sameKey, others }: ClaimFacts): ClaimVerdict {
  if (sameKey && mayHaveHappened(sameKey)) return { kind: 'key_taken', operation: sameKey };
  if (sameKey?.state === 'denied' || sameKey?.state === 'revoked')
    return { kind: 'key_refused', operation: sameKey };
  if (permission === 'forbidden') return { kind: 'forbidden' };

  const asked = sameKey?.state === 'awaiting_approval' ? sameKey : undefined;
  // An approval is for one action, key and summary.
  if (
    asked &&
    !(asked.task === task && sameAction(asked.action, claim.action) && asked.summary === claim.summary)
  ) {
    return { kind: 'key_taken', operation: asked };
  }
  const twin = others.find((other) => mayHaveHappened(other) && sameAction(other.action, claim.action));
  if (twin && !claim.another) return { kind: 'action_taken', operation: twin };
  if (asked) return asked.approved ? { kind: 'claim', approved: asked } : { kind: 'wait', operation: asked };
  return { kind: permission === 'allowed' ? 'claim' : 'ask' };
}

function mayHaveHappened({ state }: Operation): boolean {
  return state === 'claimed' || state === 'confirmed' || state === 'uncertain';
}
