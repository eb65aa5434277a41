import { request } from 'node:http';

const SILENCE_MS = 300_000;

/** Resolves with the response as a stream, and rejects a refusal. `body` is JSON, or a stream to send as it is. */
export function open(origin, { method = 'GET', path, headers, body, signal }) {
  return new Promise((resolve, reject) => {
    const type = body && { 'Content-Type': body.pipe ? 'application/jsonl' : 'application/json' };
    const options = { method, headers: { ...type, ...headers }, signal, timeout: SILENCE_MS };
    const outgoing = request(origin + path, options, async (response) => {
      if (response.statusCode < 400) return resolve(response);
      reject(new Error(`${method} ${path} answered ${response.statusCode}: ${await textOf(response)}`));
    });
    outgoing.on('error', reject).on('timeout', () => outgoing.destroy(new Error(`${path} did not answer.`)));
    if (body?.pipe) body.pipe(outgoing);
    else outgoing.end(body && JSON.stringify(body));
  });
}

/** Resolves with the whole answer, as text. */
export async function send(origin, message) {
  return textOf(await open(origin, message));
}

async function textOf(response) {
  let text = '';
  for await (const chunk of response.setEncoding('utf8')) text += chunk;
  return text;
}
