import { createHash } from 'node:crypto';
import { quoted, Refusal } from '../refusal.ts';
import type { Write } from '../write.ts';

const KEY_CHARACTERS = 255;

/** Performs a request, or repeats the answer that its key already got. */
export async function once<Reply extends { status: number; answer: unknown }>(
  write: Write,
  key: string,
  request: unknown,
  perform: () => Promise<Reply>,
): Promise<Reply> {
  if (key.length > KEY_CHARACTERS) {
    throw new Refusal(
      413,
      'over_limit',
      `Idempotency-Key is over the limit of ${KEY_CHARACTERS} characters.`,
    );
  }
  const { db, actor } = write;
  const fingerprint = createHash('sha256').update(JSON.stringify(request)).digest('base64');
  const first = await db
    .selectFrom('idempotencyKeys')
    .selectAll()
    .where('actor', '=', actor.handle)
    .where('key', '=', key)
    .executeTakeFirst();
  if (first && first.request !== fingerprint) {
    const detail = `Idempotency-Key ${quoted(key)} was used for another request. Use a new key for each new request.`;
    throw new Refusal(422, 'idempotency_key_reused', detail);
  }
  if (first) return { status: first.status, answer: JSON.parse(first.answer) } as Reply;

  const firstEvent = write.last.event + 1;
  const reply = await perform();
  if (reply.status === 202 || reply.answer instanceof Refusal) return reply;
  await db
    .insertInto('idempotencyKeys')
    .values({
      actor: actor.handle,
      key,
      request: fingerprint,
      // The stored answer copies the task's text, so it must go when the task does.
      task: db.selectFrom('events').select('task').where('id', '=', firstEvent),
      status: reply.status,
      answer: JSON.stringify(reply.answer),
      at: write.now,
    })
    .execute();
  return reply;
}
