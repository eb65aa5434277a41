import { serveStore } from '../data/stores.mjs';
import { FIGURES, fiveFigures } from '../lib/five-figures.mjs';
import { serveBacklog } from '../products/backlog.mjs';

const TARGETS = {
  1000: { load: 3, open: 10, search: 10, reassign: 20, live: 10 },
  10000: { load: 15, open: 50, search: 50, reassign: 200, live: 100 },
};

// At 10,000 tasks each of the peer's figures takes seconds.
const ROUNDS = { 1000: { pageRounds: 5, apiRounds: 9 }, 10000: { pageRounds: 3, apiRounds: 3 } };

export async function againstPeer(scope, tasks) {
  const products = [await serveStore(scope, { tasks, comments: 1 }), await serveBacklog(scope, tasks)];
  const [ours, peer] = await fiveFigures(scope, products, ROUNDS[tasks]);
  return Object.entries(TARGETS[tasks]).map(([key, target]) => ({
    name: FIGURES[key],
    tasks,
    ours: ours[key],
    peer: peer[key],
    target,
    met: peer[key] / ours[key] >= target,
  }));
}
