import { serveStore } from '../data/stores.mjs';
import { AGENTS, taskAt } from '../data/tasks.mjs';
import { launchBrowser, withBoard } from '../lib/browser.mjs';
import { ms, number } from '../lib/report.mjs';

const WRITES_A_SECOND = 50;
const MOST_WRITES = 60 * WRITES_A_SECOND;

/** From the first agent's column to the second's. No write touches these. */
const DRAGGED = [1, 11, 16];

/** Open ones, as a closed task cannot change hands. */
const WRITTEN = Array.from({ length: 200 }, (_, index) => 17 + index).filter(
  (task) => taskAt(task).status !== 'done',
);

export async function dragUnderLoad(scope) {
  const board = await serveStore(scope, { tasks: 10_000, comments: 1 });
  return withBoard(await launchBrowser(scope), board, async (page) => {
    await page.evaluate(watchTasksAndDrops);
    const stopWriting = keepWriting(board);
    scope.defer(stopWriting);
    for (const task of DRAGGED) await drag(page, task, 'agent-b');
    await scroll(page, 'agent-c');
    const rate = await stopWriting();
    const { longTasks, landings } = await page.evaluate(() => window.seen);
    const landed = landings.filter(Boolean).length;
    return [
      {
        name: `Dragging and scrolling, under ${number(rate)} writes a second`,
        figure: longTasks.length
          ? `${longTasks.length} over 50 ms, the longest ${ms(Math.max(...longTasks))}`
          : 'No task over 50 ms',
        target: 'No main-thread task over 50 ms',
        met: longTasks.length === 0 && rate >= WRITES_A_SECOND * 0.95,
      },
      {
        name: 'Cards that land in the frame after the drop',
        figure: `${landed} of ${DRAGGED.length}`,
        target: 'All',
        met: landed === DRAGGED.length,
      },
    ];
  });
}

/** Comments, edits and changes of hands on the first cards of each column. Stopping gives the rate achieved. */
function keepWriting(board) {
  const started = performance.now();
  const writes = [];
  const holders = new Map();
  const write = (count) => {
    const task = WRITTEN[(count * 7) % WRITTEN.length];
    const { agent, remark, title } = taskAt(task);
    const path = `/tasks/T-${task}`;
    if (count % 3 === 0) return board.call(agent, 'POST', `${path}/comments`, { body: remark(count) });
    if (count % 3 === 1) return board.call(agent, 'PATCH', path, { title: `${title}, take ${count}` });
    const to = AGENTS[(AGENTS.indexOf(holders.get(task) ?? agent) + 1) % AGENTS.length];
    holders.set(task, to);
    return board.call('owner', 'POST', `${path}/transfers`, { to });
  };
  const timer = setInterval(() => {
    const due = Math.min(MOST_WRITES, ((performance.now() - started) / 1000) * WRITES_A_SECOND);
    while (writes.length < due) writes.push(write(writes.length).then(Boolean, () => false));
  }, 1000 / WRITES_A_SECOND);
  return async () => {
    clearInterval(timer);
    const accepted = (await Promise.all(writes)).filter(Boolean).length;
    return accepted / ((performance.now() - started) / 1000);
  };
}

async function drag(page, task, column) {
  await page.mouse.move(...(await pointIn(page, `[data-task="T-${task}"]`, 36)));
  await page.mouse.down();
  await page.mouse.move(...(await pointIn(page, `[data-column="${column}"]`, 300)), { steps: 40 });
  await page.waitForTimeout(300);
  await page.mouse.up();
  await page.waitForTimeout(500);
}

async function scroll(page, column) {
  await page.mouse.move(...(await pointIn(page, `[data-column="${column}"]`, 300)));
  for (let turn = 0; turn < 100; turn++) {
    await page.mouse.wheel(0, turn < 70 ? 120 : -240);
    await page.waitForTimeout(16);
  }
}

/** Not with a locator, whose own script would be counted among the page's tasks. */
function pointIn(page, selector, down) {
  return page.evaluate(
    ([selector, down]) => {
      const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
      return [x + width / 2, y + down];
    },
    [selector, down],
  );
}

/** Runs in the page. */
function watchTasksAndDrops() {
  const seen = { longTasks: [], landings: [] };
  window.seen = seen;
  new PerformanceObserver((list) =>
    seen.longTasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: 'longtask' });
  let card;
  const onDragStart = ({ target }) => {
    card = `[data-task="${target.dataset.task}"]`;
  };
  const onDrop = ({ target }) => {
    const column = target.closest('[data-column]');
    requestAnimationFrame(() => seen.landings.push(Boolean(column?.querySelector(card))));
  };
  window.addEventListener('dragstart', onDragStart, true);
  window.addEventListener('drop', onDrop, true);
}
