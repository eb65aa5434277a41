import { get } from 'node:http';
import { expect, test } from 'vitest';
import { testBoard } from '../testing/test-board.ts';

const cursorOf = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

test('bad input gets a problem document that names the cause, and changes nothing', async () => {
  const { app, owner } = await testBoard();
  const task = await owner.createTask({ title: 'Kept' });
  for (const [route, body, status, code, cause, actor = 'owner'] of [
    ['POST /tasks', '{"title":"x"}', 401, 'actor_required', 'Tasuki-Actor', ''],
    ['POST /tasks', '{"title":"x"}', 422, 'unknown_member', 'ghost', 'ghost'],
    ['POST /tasks', '{"title":"x"}', 422, 'unknown_member', 'tasuki', 'tasuki'],
    ['POST /tasks', '{"title":', 400, 'unreadable_body', 'JSON'],
    ['POST /tasks', 'title=x', 400, 'unreadable_body', 'JSON'],
    ['POST /tasks', Buffer.from('{"title":"é"}', 'latin1'), 400, 'unreadable_body', 'UTF-8'],
    ['POST /tasks', undefined, 422, 'invalid', 'title is required'],
    ['POST /tasks', 'null', 422, 'invalid', 'object'],
    ['POST /tasks', `${'['.repeat(100_000)}${']'.repeat(100_000)}`, 413, 'over_limit', '32 levels'],
    ['POST /tasks', `${'['.repeat(32)}"\\"[{"${']'.repeat(32)}`, 422, 'invalid', 'object'],
    ['PATCH /tasks/T-1', '{"title":"a\\u0000b"}', 422, 'invalid', 'NUL'],
    ['PATCH /tasks/T-1', '{"labels":["\\u0000"]}', 422, 'invalid', 'NUL'],
    ['PATCH /tasks/T-1', '{"__proto__":{"title":"x"},"x":1}', 422, 'invalid', 'no field'],
    ['POST /tasks/T-1/comments', '{"body":"a\\u0000b"}', 422, 'invalid', 'NUL'],
    ['POST /tasks/T-1/comments', '{"body":"\\ud83c"}', 422, 'invalid', 'surrogate'],
    ['POST /tasks/T-2/comments', '{"body":"x"}', 404, 'task_not_found', 'T-2'],
    ['GET /tasks?q=%00', undefined, 422, 'invalid', 'NUL'],
    ['GET /tasks?limit=0', undefined, 422, 'invalid', 'limit'],
    ['GET /tasks?gap=maybe', undefined, 422, 'invalid', 'gap'],
    ['GET /tasks?cursor=x', undefined, 422, 'invalid_cursor', 'nextCursor'],
    [`GET /tasks?cursor=${cursorOf(['position', 1])}`, undefined, 422, 'invalid_cursor', 'nextCursor'],
    ['GET /tasks/T-99999999999999999999', undefined, 404, 'task_not_found', 'T-9'],
    ['GET /tasks/%E0%A4%A', undefined, 404, 'task_not_found', 'task'],
    ['GET /members/owner%00', undefined, 404, 'member_not_found', 'owner'],
    ['GET /questions/%00', undefined, 404, 'question_not_found', 'question'],
    ['GET /questions/q1?wait=26', undefined, 422, 'invalid', '25'],
    ['GET /events?after=soon', undefined, 422, 'invalid', 'id of an event'],
    ['DELETE /tasks/T-1', undefined, 404, 'route_not_found', 'openapi.json'],
  ]) {
    const [method, path] = route.split(' ');
    const response = await app.request(`/api/v1${path}`, {
      method,
      body,
      headers: { 'Tasuki-Actor': actor },
    });
    expect(
      [response.status, response.headers.get('Content-Type'), await response.json()],
      route,
    ).toMatchObject([
      status,
      'application/problem+json',
      {
        type: 'about:blank',
        title: expect.any(String),
        status,
        code,
        detail: expect.stringContaining(cause),
      },
    ]);
  }
  expect(await owner.getTask('T-1')).toEqual(task);
  expect((await owner.listTasks()).total).toBe(1);
});

test("only a loopback Host and the board's own Origin are answered", async () => {
  const url = await (await testBoard()).serve();
  const { port } = new URL(url);
  const statusWith = (path, headers) =>
    new Promise((resolve, reject) => {
      get(url + path, { headers }, (response) => resolve(response.resume().statusCode)).on('error', reject);
    });
  for (const [headers, status] of [
    [{ Origin: url }, 200],
    [{ Host: `localhost:${port}`, Origin: `http://localhost:${port}` }, 200],
    [{ Host: `[::1]:${port}` }, 200],
    [{ Host: `board.example:${port}` }, 403],
    [{ Host: 'localhost.example' }, 403],
    [{ Host: '127.0.0.1.example', Origin: 'http://127.0.0.1.example' }, 403],
    [{ Origin: 'https://board.example' }, 403],
    [{ Origin: 'http://127.0.0.1:1' }, 403],
    [{ Origin: 'null' }, 403],
  ]) {
    for (const path of ['/api/v1/tasks', '/api/page/board'])
      expect(await statusWith(path, headers), JSON.stringify(headers)).toBe(status);
  }
});
