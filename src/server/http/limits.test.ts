import { expect, test } from 'vitest';
import { refusalOf, testBoard } from '../testing/test-board.ts';

const KB = 1024;
// Three bytes a character, so that a limit counted in characters would show.
const textOf = (bytes) => '決'.repeat(Math.floor(bytes / 3)) + 'x'.repeat(bytes % 3);
const distinct = (count) => Array.from({ length: count }, (_, index) => `item ${index}`);

test.each([
  ['title', 500, 413, (api, size) => api.createTask({ title: '🎽'.repeat(size) })],
  ['description', 256 * KB, 413, (api, size) => api.editTask('T-1', { description: textOf(size) })],
  ['body', 256 * KB, 413, (api, size) => api.comment('T-1', { body: textOf(size) })],
  ['body', 256 * KB, 413, (api, size) => api.ask('T-1', { body: textOf(size) })],
  ['note', 256 * KB, 413, (api, size) => api.transfer('T-1', { to: 'opus', note: textOf(size) })],
  ['handle', 40, 413, (api, size) => api.addMember({ handle: 'a'.repeat(size), kind: 'agent' })],
  ['Key', 255, 413, (api, size) => api.createTask({ title: 'x' }, { idempotencyKey: 'k'.repeat(size) })],
  ['labels', 50, 422, (api, size) => api.editTask('T-1', { labels: distinct(size) })],
  ['choices', 20, 422, (api, size) => api.ask('T-1', { body: 'Which?', choices: distinct(size) })],
  ['limit', 200, 422, (api, limit) => api.listTasks({ limit })],
])('%s may reach %i, and one more gets %i', async (field, limit, status, send) => {
  const { owner } = await testBoard();
  await owner.createTask({ title: 'Limits' });
  const detail = expect.stringMatching(`${field} .*${limit > KB ? limit / KB : limit}`);
  expect(await refusalOf(send(owner, limit + 1))).toMatchObject({ status, detail });
  await expect(send(owner, limit)).resolves.toBeDefined();
});

test.each([
  ['of a stated length', (text) => text],
  ['sent in chunks', (text) => new Blob([text]).stream()],
])(
  'over a socket, a body %s may reach 4 MB, and the server goes on after a larger one',
  async (_, bodyOf) => {
    const url = await (await testBoard()).serve();
    const post = async (bytes) => {
      const response = await fetch(`${url}/api/v1/tasks`, {
        method: 'POST',
        headers: { 'Tasuki-Actor': 'owner' },
        body: bodyOf('{"title":"Padded"}'.padEnd(bytes)),
        duplex: 'half',
      });
      return [response.status, (await response.json()).code];
    };
    for (const bytes of [4 * KB * KB + 1, 12 * KB * KB]) {
      expect(await post(bytes)).toEqual([413, 'over_limit']);
      expect(await post(4 * KB * KB)).toEqual([201, undefined]);
    }
  },
);

test('a note nested past 32 levels is kept as text', async () => {
  const { owner } = await testBoard();
  await owner.createTask({ title: 'Deep' });
  const post = (levels) => {
    const body = `{"next_step": "Ship", "x": ${'['.repeat(levels - 1)}1${']'.repeat(levels - 1)}}`;
    return owner.comment('T-1', { body, kind: 'handoff' });
  };
  expect([(await post(32)).kind, (await post(33)).kind]).toEqual(['handoff', 'comment']);
});
