import type { OperationRow } from '../db/shift-tables.ts';
import type { QuestionRow } from '../db/tables.ts';
import { operationId } from '../ids.ts';
import { BOARD_ACTOR, record, type Write } from '../write.ts';
import { operationsIn } from './queries.ts';

/** Changes the stored row and the one in hand alike, with its event. The caller refreshes the task. */
export async function changeOperation(
  write: Write,
  operation: OperationRow,
  change: Partial<OperationRow>,
): Promise<void> {
  const stamped = { ...change, changedAt: write.now, changedBy: write.actor.handle };
  await write.db.updateTable('operations').set(stamped).where('id', '=', operation.id).execute();
  Object.assign(operation, stamped);
  if (change.state) await recordState(write, operation);
}

export function recordState(
  write: Write,
  { id, task, state, action, claimant }: OperationRow,
): Promise<number> {
  return record(write, task, {
    type: 'operation.changed',
    operation: operationId.format(id),
    action,
    state,
    claimant,
  });
}

/** Once its claimant can no longer be counted on to settle it, nobody knows whether it happened. */
export async function doubtClaims(write: Write, task: number, claimant?: string): Promise<void> {
  for (const operation of await operationsIn(write.db, task, ['claimed'])) {
    if (claimant && operation.claimant !== claimant) continue;
    await changeOperation({ ...write, actor: BOARD_ACTOR }, operation, { state: 'uncertain' });
  }
}

/** Carries the outcome of an approval over to the operation that asked for it, if one did. */
export async function followApproval(write: Write, question: QuestionRow): Promise<void> {
  const waiting = await operationsIn(write.db, question.task, ['awaiting_approval']);
  const operation = waiting.find((asked) => asked.question === question.id);
  if (!operation) return;
  const refused = question.state === 'withdrawn' ? 'revoked' : 'denied';
  await changeOperation(write, operation, question.approved ? { approved: 1 } : { state: refused });
}

/** An approval does not outlive the closing of its task. */
export async function revokeUnclaimed(write: Write, task: number): Promise<void> {
  for (const operation of await operationsIn(write.db, task, ['awaiting_approval'])) {
    await changeOperation(write, operation, { state: 'revoked', approved: 0 });
  }
}
