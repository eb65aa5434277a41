import { once } from 'node:events';
import { request } from 'node:http';

const CHUNK = Buffer.alloc(64 * 1024, ' ');

/**
 * Posts a task padded to this many bytes, and resolves with the status. It stops sending once it is answered,
 * which `fetch` does not: the server hangs up on a sender that goes on, and `fetch` then loses the answer.
 */
export async function upload(server, bytes, { stated, deadline }) {
  const sending = request(`${server.url}/api/v1/tasks`, {
    method: 'POST',
    agent: false,
    headers: {
      'Tasuki-Actor': 'owner',
      Connection: 'keep-alive',
      ...(stated && { 'Content-Length': bytes }),
    },
    signal: AbortSignal.timeout(deadline),
  });
  const answered = once(sending, 'response');
  const json = '{"title":"Padded"}';
  sending.write(json);
  for (let left = bytes - json.length; left > 0 && !sending.res; left -= CHUNK.length) {
    const written = new Promise((resolve) =>
      sending.write(CHUNK.subarray(0, left), () => setImmediate(resolve)),
    );
    await Promise.race([written, answered]);
  }
  sending.end();
  const [{ statusCode }] = await answered;
  sending.on('error', () => {}).destroy();
  return statusCode;
}
