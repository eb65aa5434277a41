import { StoreFault } from './db/store-fault.ts';
import { lastEventId } from './events/queries.ts';
import { loseIfLapsed } from './executions/end-execution.ts';
import { executionAt } from './executions/execution-row.ts';
import { executionId, operationId } from './ids.ts';
import { logFault } from './log-fault.ts';
import { changeOperation } from './operations/change-operation.ts';
import { operationAt } from './operations/queries.ts';
import { expireFacts } from './packets/facts.ts';
import { removeRunner } from './runners/presence.ts';
import { refreshTask } from './tasks/refresh-task.ts';
import { taskAt } from './tasks/task-row.ts';
import { BOARD_ACTOR, type Board, record, transact, type Write } from './write.ts';

const EVERY_MILLISECONDS = 250;
const UNSETTLED_MILLISECONDS = 15 * 60_000;

/** Keeps sweeping until the returned function is called. */
export function keepSweeping(board: Board): () => void {
  let timer: NodeJS.Timeout | undefined;
  const again = (): void => {
    timer = setTimeout(async () => {
      await sweep(board).catch((error) =>
        logFault(
          error instanceof StoreFault ? error.message : `Could not update what has run out: ${error.message}`,
        ),
      );
      if (timer) again();
    }, EVERY_MILLISECONDS).unref();
  };
  again();
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}

/** Writes what the passing of time alone has changed. It looks first, so that an idle board writes nothing. */
export async function sweep(board: Board): Promise<void> {
  const { db } = board;
  // Another process may have written, as "tasuki token revoke" does.
  board.feed.announce(await lastEventId(db));
  const now = board.clock().toISOString();
  const claimedBefore = new Date(Date.parse(now) - UNSETTLED_MILLISECONDS).toISOString();
  const each = async <Row>(
    query: { execute: () => Promise<Row[]> },
    act: (write: Write, row: Row) => Promise<void>,
  ): Promise<void> => {
    for (const row of await query.execute()) await transact(board, BOARD_ACTOR, (write) => act(write, row));
  };

  await each(
    db.selectFrom('executions').select('id').where('state', '=', 'live').where('leaseExpiresAt', '<=', now),
    loseExecution,
  );
  await each(
    db
      .selectFrom('operations')
      .select('id')
      .where('state', '=', 'claimed')
      .where('claimedAt', '<=', claimedBefore),
    doubtOperation,
  );
  await each(
    db
      .selectFrom('facts')
      .select('id')
      .where('state', '=', 'verified')
      .where('expiresAt', '<=', now)
      .limit(1),
    expireFacts,
  );
  await each(
    db.selectFrom('tasks').select('id').where('overdue', '=', 0).where('deadline', '<=', now),
    markOverdue,
  );
  await each(
    db.selectFrom('runners').select(['id', 'agent']).where('expiresAt', '<=', now),
    (write, { id, agent }) => removeRunner(write, id, agent),
  );
}

// Each reads its row again, since another write may have come between the look and the transaction.

async function loseExecution(write: Write, { id }: { id: number }): Promise<void> {
  const execution = await executionAt(write.db, executionId.format(id));
  await loseIfLapsed(write, await taskAt(write.db, execution.task), execution);
}

async function doubtOperation(write: Write, { id }: { id: number }): Promise<void> {
  const operation = await operationAt(write.db, operationId.format(id));
  if (operation.state !== 'claimed') return;
  await changeOperation(write, operation, { state: 'uncertain' });
  await refreshTask(write, await taskAt(write.db, operation.task));
}

async function markOverdue(write: Write, { id }: { id: number }): Promise<void> {
  const task = await taskAt(write.db, id);
  if (task.overdue) return;
  await refreshTask(write, task, { quietly: true });
  if (task.overdue) await record(write, id, { type: 'task.overdue' });
}
