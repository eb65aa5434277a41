import { createHash } from 'node:crypto';
import type { CallOptions } from '../../client/request.ts';
import type { WritingCall } from './tool.ts';

/** A call that comes again this soon is taken for a retry, whatever others have written in between. */
export const PROMPT_RETRY_SECONDS = 60;

/** Twice as long as Codex waits for a tool before it gives up. */
export const LATEST_RETRY_SECONDS = 600;

interface Write<Answer> {
  send: (options: CallOptions) => Promise<Answer>;
  /** When the board made an answer. */
  timeOf: (answer: Answer) => string;
  /** The board's time of the last change, read before this call. An answer from after it is this call's own. */
  lastChange: string | undefined;
  /** Whether an earlier call's answer is over and done with, so that the same call now means to write again. */
  isSpent: (answer: Answer) => boolean | Promise<boolean>;
}

/**
 * Writes so that a retry gets the first answer, and a deliberate repeat writes again. The key comes from the
 * call alone, since a retry may have a new request id or a new process. Each spent answer leads to the next key.
 */
export async function writeOnce<Answer>(call: WritingCall, write: Write<Answer>): Promise<Answer> {
  let options = keyed(call.identity);
  for (;;) {
    const answer = await write.send(options);
    const time = write.timeOf(answer);
    if (time > (write.lastChange ?? '') || !(await write.isSpent(answer))) return answer;
    options = keyed([options.idempotencyKey, time]);
  }
}

/** Enough by itself for a write that can happen only once, such as an answer. */
export function keyed(identity: unknown): CallOptions {
  return {
    idempotencyKey: `mcp-${createHash('sha256').update(JSON.stringify(identity)).digest('base64url')}`,
  };
}

export function isOlder(time: string, seconds: number, { now }: WritingCall): boolean {
  return now().getTime() - Date.parse(time) > seconds * 1000;
}
