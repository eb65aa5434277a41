import type { Hindrance } from '../../domain/schemas/execution.ts';
import { isClosed } from '../../domain/task.ts';
import type { ExecutionRow } from '../db/run-tables.ts';
import type { TaskRow } from '../db/tables.ts';
import { findMember } from '../members/queries.ts';
import { escalate } from '../questions/ask.ts';
import { changeStatus } from '../tasks/status.ts';
import { currentStint } from '../transfers/history.ts';
import type { Write } from '../write.ts';
import { setPause } from './pause.ts';
import { trigger } from './triggers.ts';
import { isUnattendedTooLong, MOST_UNATTENDED_RUNS } from './unattended.ts';

/** What follows the end of an execution, so that no task stalls unseen. */
export async function afterRun(write: Write, task: TaskRow, run: ExecutionRow): Promise<void> {
  const hindrances: Hindrance[] = JSON.parse(run.hindrances);
  const pausing = hindrances.find(({ kind }) => kind === 'usage_limit' || kind === 'sign_in');
  const holds =
    !isClosed(task.status) &&
    run.trigger !== 'note_request' &&
    (await currentStint(write.db, task)) === run.stint;

  if (pausing && run.state === 'failed') {
    await pauseAgent(write, task, run.agent, pausing);
    if (holds) await trigger(write, task, 'interrupted');
    return;
  }
  if (holds && run.state === 'succeeded') await moveToReview(write, task);
  else if (holds && run.byRunner) await followUp(write, task, run, hindrances);
  await escalateIfUnattended(write, task);
}

export async function escalateIfUnattended(write: Write, task: TaskRow): Promise<void> {
  const holder = await findMember(write.db, task.assignee ?? '');
  if (isClosed(task.status) || task.statusColumn === 'waiting' || holder?.kind !== 'agent') return;
  if (!(await isUnattendedTooLong(write.db, task.id))) return;
  await escalate(
    write,
    task,
    `${MOST_UNATTENDED_RUNS} executions ran with no word from a person\n\nNo more will start until you resolve this. Check that the agents are making progress, and say how to go on.`,
  );
}

async function moveToReview(write: Write, task: TaskRow): Promise<void> {
  const startsLater = task.notBefore !== null && task.notBefore > write.now;
  if (task.statusColumn !== 'waiting' && !startsLater) await changeStatus(write, task, 'in_review');
}

async function followUp(
  write: Write,
  task: TaskRow,
  run: ExecutionRow,
  hindrances: Hindrance[],
): Promise<void> {
  if (run.state === 'stopped') {
    // Stopped by its own runner, as on Ctrl-C, it is still to be done. Stopped by a person, it is not.
    if (run.endedBy === run.agent) await trigger(write, task, 'interrupted');
  } else if (run.trigger !== 'retry') {
    await trigger(write, task, 'retry');
  } else {
    const causes =
      run.state === 'lost'
        ? ['Its runner stopped reporting. Check that it is running.']
        : hindrances.map(({ detail }) => detail);
    await escalate(
      write,
      task,
      [`${run.agent} failed twice on this task`, ...causes, 'Resolve this to try again.'].join('\n\n'),
    );
  }
}

/** One Inbox item for the agent, however many of its tasks meet the same wall. */
async function pauseAgent(
  write: Write,
  task: TaskRow,
  agent: string,
  { kind, detail }: Hindrance,
): Promise<void> {
  if ((await findMember(write.db, agent))?.paused) return;
  const cause = kind === 'usage_limit' ? 'it has reached a usage limit' : 'it cannot sign in';
  const body = `${agent} is paused: ${cause}\n\n${detail}\n\nResolve this to resume it. Its tasks are waiting in its queue.`;
  const question = isClosed(task.status) ? undefined : (await escalate(write, task, body)).id;
  await setPause(write, agent, { by: agent, at: write.now, reason: detail, question });
}
