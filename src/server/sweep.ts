import { loseIfLapsed } from './executions/end-execution.ts';
import { executionAt } from './executions/execution-row.ts';
import { executionId } from './ids.ts';
import { removeRunner } from './runners/presence.ts';
import { taskAt } from './tasks/task-row.ts';
import { BOARD_ACTOR, type Board, transact } from './write.ts';

const EVERY_MILLISECONDS = 250;

/** Keeps sweeping until the returned function is called. */
export function keepSweeping(board: Board): () => void {
  let timer: NodeJS.Timeout | undefined;
  const again = (): void => {
    timer = setTimeout(async () => {
      await sweep(board).catch((error) =>
        console.error(`Could not update what has run out: ${error.message}`),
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
  const now = board.clock().toISOString();
  const lapsed = await board.db
    .selectFrom('executions')
    .select('id')
    .where('state', '=', 'live')
    .where('leaseExpiresAt', '<=', now)
    .execute();
  for (const { id } of lapsed) {
    await transact(board, BOARD_ACTOR, async (write) => {
      const execution = await executionAt(write.db, executionId.format(id));
      await loseIfLapsed(write, await taskAt(write.db, execution.task), execution);
    });
  }
  for (const { id, agent } of await board.db
    .selectFrom('runners')
    .select(['id', 'agent'])
    .where('expiresAt', '<=', now)
    .execute()) {
    await transact(board, BOARD_ACTOR, (write) => removeRunner(write, id, agent));
  }
}
