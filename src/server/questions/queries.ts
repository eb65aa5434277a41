import type { Question, QuestionQuery } from '../../domain/schemas/question.ts';
import type { List } from '../../domain/schemas/values.ts';
import { rowsById } from '../db/rows-by-id.ts';
import type { Db, QuestionRow } from '../db/tables.ts';
import { commentId, taskId } from '../ids.ts';
import { listOf } from '../paging.ts';
import { notFound } from '../refusal.ts';
import type { Board } from '../write.ts';

export async function listQuestions(
  db: Db,
  { task, state, ...page }: QuestionQuery,
): Promise<List<Question>> {
  let query = db.selectFrom('questions').selectAll();
  if (task) query = query.where('task', '=', taskId.parse(task));
  if (state) query = query.where('state', '=', state);
  const list = await listOf(query, { ...page, by: state === 'answered' ? 'answerComment' : 'position' });
  const tasks = await rowsById(
    db,
    'tasks',
    list.items.map((row) => row.task),
  );
  return {
    ...list,
    items: list.items.map((row) => ({ ...toQuestion(row), taskTitle: tasks.get(row.task)?.title })),
  };
}

export async function questionAt(db: Db, id: string): Promise<QuestionRow> {
  const row = await db.selectFrom('questions').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('question', id);
  return row;
}

/** The question once it is resolved, or as it stands when the time is up. */
export async function awaitQuestion(
  board: Board,
  id: string,
  seconds: number,
  signal: AbortSignal,
): Promise<Question> {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    const seen = board.feed.lastEvent;
    const row = await questionAt(board.db, id);
    const left = deadline - performance.now();
    if (row.state !== 'open' || left <= 0 || signal.aborted) return toQuestion(row);
    await board.feed.next(seen, left, signal);
  }
}

export function toQuestion(row: QuestionRow): Question {
  return {
    id: row.id,
    task: taskId.format(row.task),
    kind: row.kind,
    state: row.state,
    author: row.author,
    to: row.to,
    body: row.body,
    choices: JSON.parse(row.choices),
    comment: commentId.format(row.comment),
    item: row.item,
    leftToNextAgent: row.leftToNextAgent === 1,
    answer: toAnswer(row),
    createdAt: row.createdAt,
    resolvedAt: row.resolvedAt,
    resolvedBy: row.resolvedBy,
  };
}

function toAnswer({
  answer,
  answerComment,
  approved,
  resolvedBy,
  resolvedAt,
  verified,
  deliveredAt,
}: QuestionRow): Question['answer'] {
  if (answer === null || !resolvedBy || !resolvedAt) return null;
  return {
    body: answer,
    comment: answerComment === null ? null : commentId.format(answerComment),
    ...(approved !== null && { approved: approved === 1 }),
    by: resolvedBy,
    at: resolvedAt,
    verified: verified === 1,
    deliveredAt,
  };
}
