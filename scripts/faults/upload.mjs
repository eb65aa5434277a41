import { once } from 'node:events';
import { request } from 'node:http';

const CHUNK = Buffer.alloc(64 * 1024, ' ');

/**
 * Posts `text` after this many spaces, and resolves with the status. It stops sending once it is answered,
 * which `fetch` does not: the server hangs up on a sender that goes on, and `fetch` then loses the answer.
 */
export async function upload(server, path, spaces, text, { stated, deadline }) {
  const sending = request(`${server.url}/api/v1${path}`, {
    method: 'POST',
    agent: false,
    headers: {
      'Tasuki-Actor': 'owner',
      Connection: 'keep-alive',
      ...(stated && { 'Content-Length': spaces + Buffer.byteLength(text) }),
    },
    signal: AbortSignal.timeout(deadline),
  });
  const answered = once(sending, 'response');
  for (let left = spaces; left > 0 && !sending.res; left -= CHUNK.length) {
    const written = new Promise((resolve) =>
      sending.write(CHUNK.subarray(0, left), () => setImmediate(resolve)),
    );
    await Promise.race([written, answered]);
  }
  sending.end(text);
  const [{ statusCode }] = await answered;
  sending.on('error', () => {}).destroy();
  return statusCode;
}
