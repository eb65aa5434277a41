import type { Comment } from '../../domain/schemas/comment.ts';
import type { List, OrderedPageQuery } from '../../domain/schemas/values.ts';
import type { CommentRow, Db, QuestionRow } from '../db/tables.ts';
import { commentId, taskId } from '../ids.ts';
import { listOf } from '../paging.ts';
import { toQuestion } from '../questions/queries.ts';
import { notFound } from '../refusal.ts';

export async function listComments(db: Db, task: number, query: OrderedPageQuery): Promise<List<Comment>> {
  const list = await listOf(db.selectFrom('comments').selectAll().where('task', '=', task), {
    ...query,
    by: 'id',
  });
  return { ...list, items: await readComments(db, list.items) };
}

export async function commentAt(db: Db, id: string): Promise<CommentRow> {
  const row = await db
    .selectFrom('comments')
    .selectAll()
    .where('id', '=', commentId.parse(id))
    .executeTakeFirst();
  if (!row) throw notFound('comment', id);
  return row;
}

export function latestNoteOf(db: Db, task: number): Promise<CommentRow | undefined> {
  return db
    .selectFrom('comments')
    .selectAll()
    .where('task', '=', task)
    .where((eb) => eb('isHandoff', '=', eb.lit(1)))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function readComment(db: Db, row: CommentRow): Promise<Comment> {
  return toComment(row, await questionsOf(db, [row]));
}

export async function readComments(db: Db, rows: CommentRow[]): Promise<Comment[]> {
  const questions = await questionsOf(db, rows);
  return rows.map((row) => toComment(row, questions));
}

async function questionsOf(db: Db, rows: CommentRow[]): Promise<QuestionRow[]> {
  const ids = rows.filter((row) => row.isHandoff || isAskedOrAnswered(row)).map(({ id }) => id);
  if (ids.length === 0) return [];
  return db
    .selectFrom('questions')
    .selectAll()
    .where((eb) => eb.or([eb('comment', 'in', ids), eb('answerComment', 'in', ids)]))
    .orderBy('position')
    .execute();
}

function isAskedOrAnswered({ postedAs }: CommentRow): boolean {
  return postedAs === 'question' || postedAs === 'answer';
}

function toComment(row: CommentRow, questions: QuestionRow[]): Comment {
  const read = row.isHandoff ? 'handoff' : 'comment';
  return {
    id: commentId.format(row.id),
    task: taskId.format(row.task),
    kind: isAskedOrAnswered(row) ? row.postedAs : read,
    author: row.author,
    onBehalfOf: row.onBehalfOf,
    body: row.body,
    handoff: JSON.parse(row.handoff ?? 'null'),
    questions: questions
      .filter(({ comment, answerComment }) => comment === row.id || answerComment === row.id)
      .map(toQuestion),
    execution: null,
    createdAt: row.createdAt,
  };
}
