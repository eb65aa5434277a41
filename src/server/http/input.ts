import type { Context } from 'hono';
import type { z } from 'zod';
import { LIMITS } from '../../domain/limits.ts';
import { quoted, Refusal } from '../refusal.ts';
import { nestsDeeperThan } from './nesting.ts';

/** The request's JSON, whatever its Content-Type says. No body is an empty object. */
export async function jsonBody(context: Context): Promise<unknown> {
  const bytes = await context.req.arrayBuffer();
  if (bytes.byteLength === 0) return {};
  if (nestsDeeperThan(LIMITS.nesting, new Uint8Array(bytes))) {
    const detail = `The body is nested past the limit of ${LIMITS.nesting} levels. Flatten it.`;
    throw new Refusal(413, 'over_limit', detail);
  }
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    const detail = `The body is not JSON in UTF-8 (${(error as Error).message}). Send one JSON object.`;
    throw new Refusal(400, 'unreadable_body', detail);
  }
}

/** An empty parameter, as a form sends it, is one that was not given. */
export function queryOf(context: Context): Record<string, string> {
  return Object.fromEntries(Object.entries(context.req.query()).filter(([, value]) => value.trim() !== ''));
}

/** `subject` names the value in a message when the fault is not in one of its fields. */
export function validated<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  subject: string,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: describe });
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, 10);
  const errors = issues.map(({ path, message }) => ({ field: path.join('.'), message }));
  const detail = errors.map(({ field, message }) => `${field || subject} ${message}.`).join(' ');
  return issues.some((issue) => issue.code === 'custom' && issue.params?.overLimit)
    ? refuse(413, 'over_limit', detail, errors)
    : refuse(422, 'invalid', detail, errors);
}

function refuse(status: 413 | 422, code: string, detail: string, errors: unknown): never {
  throw new Refusal(status, code, detail, { errors });
}

function describe(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined && issue.code !== 'invalid_value') return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${/^[aeiou]/.test(issue.expected) ? 'an' : 'a'} ${issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `has no field ${issue.keys.slice(0, 5).map(quoted).join(' or ')}; see /api/v1/openapi.json`;
    case 'too_small':
      return `must be at least ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    default:
      return 'is not valid; see /api/v1/openapi.json';
  }
}
