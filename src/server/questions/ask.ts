import type { NewQuestion, Question } from '../../domain/schemas/question.ts';
import { insertComment } from '../comments/comment-row.ts';
import type { TaskRow } from '../db/tables.ts';
import { commentId } from '../ids.ts';
import { activePerson } from '../members/queries.ts';
import { refreshTask } from '../tasks/refresh-task.ts';
import { requireOpen } from '../tasks/task-row.ts';
import { BOARD_ACTOR, record, type Write } from '../write.ts';
import { toQuestion } from './queries.ts';
import { newQuestionRow, questionId } from './question-row.ts';

export async function ask(write: Write, task: TaskRow, input: NewQuestion): Promise<Question> {
  requireOpen(task, 'ask a question');
  if (input.to) await activePerson(write.db, input.to, 'to');
  const id = await record(write, task.id, (event) => ({
    type: 'question.asked',
    question: questionId(event),
    comment: commentId.format(event),
  }));
  const comment = await insertComment(write, task, { id, postedAs: 'question', body: input.body });
  const row = newQuestionRow(comment, {
    kind: input.kind ?? 'question',
    body: input.body,
    to: input.to ?? null,
    choices: JSON.stringify([...new Set(input.choices)]),
  });
  await write.db.insertInto('questions').values(row).execute();
  await refreshTask(write, task);
  return toQuestion(row);
}

/** The board's own call for a person. */
export function escalate(write: Write, task: TaskRow, body: string): Promise<Question> {
  return ask({ ...write, actor: BOARD_ACTOR }, task, { kind: 'escalation', body });
}
