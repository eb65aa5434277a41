import type { MiddlewareHandler } from 'hono';
import { quoted, Refusal } from '../refusal.ts';

/** Keeps other web pages out: Host stops DNS rebinding, and Origin stops requests across sites. */
export const localOnly: MiddlewareHandler = async (context, next) => {
  const url = new URL(context.req.url);
  if (!isLoopback(url.hostname)) {
    const detail = `This board answers only on localhost, not as ${quoted(url.hostname)}. Use the address that it printed.`;
    throw new Refusal(403, 'host_not_allowed', detail);
  }
  const origin = context.req.header('Origin');
  if (origin !== undefined && origin !== url.origin) {
    const detail = `A page from ${quoted(origin)} may not use this board. Open the board's own page.`;
    throw new Refusal(403, 'origin_not_allowed', detail);
  }
  await next();
};

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
