export const NOTE = `Handoff
Decisions: One key per payment, because the gateway de-duplicates on it
Next step: Seed the jitter`;

export const idsOf = ({ items }) => items.map(({ id }) => id);

/** A task that sonnet worked on and that went to opus with no note. */
export async function taskWithGap({ owner, sonnet }) {
  const { id: task } = await owner.createTask({ title: 'Fix the retry', assignee: 'sonnet' });
  await sonnet.editTask(task, { status: 'in_progress' });
  return { task, transfer: await owner.transfer(task, { to: 'opus' }) };
}

/** Every item of a list, by following its cursors. `between` runs after each page. */
export async function everyItem(page, between = async () => {}) {
  const items = [];
  let cursor = null;
  do {
    const list = await page(cursor);
    items.push(...list.items);
    cursor = list.nextCursor;
    await between();
  } while (cursor);
  return { items };
}

export const ran = (command, exitCode, more = {}) => ({ type: 'command', command, exitCode, ...more });
export const changed = (path, more = {}) => ({ type: 'file', path, ...more });

/** A task on which sonnet has a live execution. */
export async function runningTask({ owner, sonnet }, start = {}) {
  const { id: task } = await owner.createTask({ title: 'Fix the retry', assignee: 'sonnet' });
  const { id: run } = await sonnet.startExecution(task, start);
  return { task, run, record: (...events) => sonnet.recordRunEvents(run, { events }) };
}

/** The board's time, moved by some seconds. */
export const timeOn = ({ board }, seconds = 0) =>
  new Date(board.clock().getTime() + seconds * 1000).toISOString();

export const kindsInInbox = async ({ owner }) => (await owner.getInbox()).items.map(({ kind }) => kind);
