import { STATUS_CODES } from 'node:http';
import { StoreFault } from '../db/store-fault.ts';
import { logFault } from '../log-fault.ts';
import { Refusal } from '../refusal.ts';

/** Any error as RFC 9457 problem details. */
export function problemResponse(error: Error): Response {
  if (error instanceof Refusal) return problem(error.status, error.code, error.message, error.extra);
  if (error instanceof StoreFault) {
    logFault(error.message);
    const response = problem(error.status, error.code, error.message);
    if (error.status === 503) response.headers.set('Retry-After', '1');
    return response;
  }
  console.error(error);
  return problem(
    500,
    'server_error',
    `The server could not finish the request (${error.message}). Its log has more.`,
  );
}

function problem(status: number, code: string, detail: string, extra = {}): Response {
  const body = { type: 'about:blank', title: STATUS_CODES[status], status, code, detail, ...extra };
  return new Response(JSON.stringify(body), {
    status,
    headers: { 'Content-Type': 'application/problem+json' },
  });
}
