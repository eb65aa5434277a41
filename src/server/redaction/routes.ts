import type { z } from 'zod';
import { Comment } from '../../domain/schemas/comment.ts';
import { ExecutionDetail } from '../../domain/schemas/execution.ts';
import { Redaction } from '../../domain/schemas/redaction.ts';
import { Task } from '../../domain/schemas/task.ts';
import { forgetOldPages } from '../db/old-pages.ts';
import { type Route, writing } from '../http/route.ts';
import type { Write } from '../write.ts';
import { redactComment, redactDescription, redactOutput } from './redact.ts';

export const redactionRoutes: Route[] = [
  redacting('/comments/:id/redaction', 'Remove a secret, or a whole comment', Comment, redactComment),
  redacting('/tasks/:id/redaction', 'Remove a secret, or the whole description', Task, redactDescription),
  redacting(
    '/executions/:id/redaction',
    "Remove a secret, or all of an execution's output",
    ExecutionDetail,
    redactOutput,
  ),
];

function redacting(
  path: string,
  summary: string,
  answer: z.ZodType,
  act: (write: Write, id: string, body: Redaction) => Promise<unknown>,
): Route {
  const route = writing(
    { method: 'post', path, summary, body: Redaction, status: 201, answer, secret: true },
    (write, { id, body }) => act(write, id, body),
  );
  return {
    ...route,
    handle: async (context, board) => {
      const response = await route.handle(context, board);
      await forgetOldPages(board.db);
      return response;
    },
  };
}
