import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchPostgres } from '../../scripts/lib/scratch-postgres.mjs';
import { taskAt } from '../data/tasks.mjs';
import { open } from '../lib/http.mjs';
import { percentile, timed } from '../lib/measure.mjs';
import { ms, number } from '../lib/report.mjs';
import { serveTasuki } from '../products/tasuki.mjs';

const AGENTS = 50;
const STREAMS = 20;
const WRITES_EACH = 20;
const CATCH_UP_MS = 20_000;

/** Each agent posts comments, every tenth a note, as fast as they are answered. */
export async function writers(scope, store) {
  const postgres = store === 'PostgreSQL' ? await scratchPostgres({ durable: true }) : undefined;
  if (postgres) scope.defer(postgres.remove);
  const board = await serveTasuki(scope, { db: postgres?.url });
  const agents = [];
  for (let count = 1; count <= AGENTS; count++) {
    const { handle } = await board.call('owner', 'POST', '/members', {
      handle: `agent-${count}`,
      kind: 'agent',
    });
    const { title, note, remark } = taskAt(count);
    const { id } = await board.call('owner', 'POST', '/tasks', { title, assignee: handle });
    agents.push({ handle, path: `/tasks/${id}/comments`, note, remark });
  }
  const streams = await Promise.all(Array.from({ length: STREAMS }, () => listen(scope, board)));

  const [times, accepted] = [[], []];
  const work = async ({ handle, path, note, remark }) => {
    for (let count = 1; count <= WRITES_EACH; count++) {
      const post = () => board.call(handle, 'POST', path, { body: count % 10 ? remark(count) : note });
      times.push(await timed(() => post().then(({ id }) => accepted.push(id), console.error)));
    }
  };
  const elapsed = await timed(() => Promise.all(agents.map(work)));

  const stored = new Set();
  for (const { path } of agents)
    for (const { id } of (await board.call('owner', 'GET', `${path}?limit=200`)).items) stored.add(id);
  const lost = () => accepted.filter((id) => ![stored, ...streams].every((ids) => ids.has(id))).length;
  for (const deadline = Date.now() + CATCH_UP_MS; lost() > 0 && Date.now() < deadline; ) await sleep(100);

  const refused = times.length - accepted.length;
  const speed = `${number(accepted.length / (elapsed / 1000))} writes a second`;
  const waits = `p50 ${ms(percentile(times, 0.5))}, p99 ${ms(percentile(times, 0.99))}`;
  return [
    {
      name: `${AGENTS} agents writing, with ${STREAMS} streams open, on ${store}`,
      figure: `${speed}, ${waits}; ${refused} refused, ${lost()} lost`,
      target: 'None refused or lost',
      met: refused + lost() === 0,
    },
  ];
}

/** Resolves with a set that fills with the comments that one stream tells of. */
async function listen(scope, board) {
  const response = await open(board.url, { path: '/api/v1/events' });
  const heard = new Set();
  createInterface({ input: response })
    .on('line', (line) => line.startsWith('data: ') && heard.add(JSON.parse(line.slice(6)).comment))
    // A stream that breaks shows up as lost writes.
    .on('error', () => {});
  scope.defer(() => response.destroy());
  return heard;
}
