import { serveStore } from '../data/stores.mjs';
import { FIGURES, fiveFigures } from '../lib/five-figures.mjs';
import { send } from '../lib/http.mjs';
import { insightsPath } from '../lib/insights-path.mjs';
import { alternate, timed } from '../lib/measure.mjs';
import { number, within } from '../lib/report.mjs';

const READS = [
  { name: 'The Inbox', path: '/api/v1/inbox?person=owner', limit: 1.5, rounds: 21 },
  { name: 'The brief', path: '/api/v1/tasks/T-2/brief', limit: 1.5, rounds: 21 },
  { name: 'Insights', path: insightsPath(), limit: 10, rounds: 21 },
  { name: 'Search for a word in every task', path: '/api/v1/tasks?q=customer', rounds: 5 },
  { name: 'Search for two characters in no task', path: encodeURI('/api/v1/tasks?q=決済'), rounds: 5 },
];

/** Larger counts and ids take a few more digits. */
const NO_GROWTH = 1.05;

/** Two boards that differ only in size, both with ten comments on each task. */
export async function scale(scope) {
  const boards = [];
  for (const tasks of [100_000, 1000]) boards.push(await serveStore(scope, { tasks, comments: 10 }));
  const label = (name) => `${name}, at 100,000 tasks against 1,000`;

  const [large, small] = await fiveFigures(scope, boards, { pageRounds: 7, apiRounds: 21 });
  const rows = Object.entries(FIGURES).map(([key, name]) => within(label(name), large[key], small[key], 1.5));
  for (const { name, path, limit, rounds } of READS) {
    const times = await alternate(boards, { rounds, warmUps: 1 }, async (board, round) => {
      // A board in use has always changed since it was last read, so no figure may come from a kept answer.
      await board.call('agent-b', 'POST', '/tasks/T-2/comments', { body: `Still at it, in round ${round}.` });
      return { time: await timed(() => send(board.url, { path })) };
    });
    rows.push(within(label(name), times[0].time, times[1].time, limit));
  }
  const kilobytes = (bytes) => `${number(bytes / 1000)} kB`;
  return [
    ...rows,
    within(label('Elements in the page'), large.elements, small.elements, NO_GROWTH, number),
    within(label('Data on first load'), large.bytes, small.bytes, NO_GROWTH, kilobytes),
  ];
}
