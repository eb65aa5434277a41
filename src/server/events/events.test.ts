import { expect, onTestFinished, test } from 'vitest';
import { refusalOf, testBoard } from '../testing/test-board.ts';

/** Opens the stream, and gives a function that reads its next events. */
async function follow(url, lastEventId) {
  const headers = lastEventId === undefined ? {} : { 'Last-Event-ID': String(lastEventId) };
  const response = await fetch(`${url}/api/v1/events`, { headers });
  expect(response.headers.get('Content-Type')).toContain('text/event-stream');
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader.cancel());
  let [text, taken] = ['', 0];
  return async (count) => {
    for (;;) {
      const events = [...text.matchAll(/^id: (\d+)\ndata: (.*)\n\n/gm)].slice(taken, taken + count);
      if (events.length === count) {
        taken += count;
        return events.map(([, id, data]) => ({ ...JSON.parse(data), id: Number(id) }));
      }
      const { value, done } = await reader.read();
      if (done) throw new Error('The stream ended.');
      text += value;
    }
  };
}

test.each([undefined, 999_999])('with Last-Event-ID %s the stream starts from now', async (lastEventId) => {
  const { serve, lead } = await testBoard();
  const next = await follow(await serve(), lastEventId);
  const { createdAt } = await lead.createTask({ title: 'Live' });
  expect(await next(1)).toMatchObject([{ type: 'task.created', task: 'T-1', actor: 'lead', at: createdAt }]);
});

test('concurrent and refused writes skip no id, live or when catching up', async () => {
  const { serve, owner } = await testBoard();
  const url = await serve();
  const live = await follow(url);
  const writes = Array.from({ length: 110 }, async (_, index) => {
    if (index % 10 === 0) await refusalOf(owner.createTask({ title: 'Undone', blockedBy: ['T-999'] }));
    return (await owner.createTask({ title: 'Kept' })).id;
  });
  const [events, tasks] = await Promise.all([live(110), Promise.all(writes)]);
  expect(events.map(({ id }) => id - events[0].id)).toEqual([...events.keys()]);
  expect(events.map(({ task }) => task).sort()).toEqual(tasks.sort());

  const resumed = await follow(url, events[4].id);
  await owner.comment('T-1', { body: 'Two\n\nlines' });
  expect(await resumed(106)).toEqual([...events.slice(5), ...(await live(1))]);
});
