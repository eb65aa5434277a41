import { summarise } from '../../domain/summary.ts';
import type { CommentRow, QuestionRow } from '../db/tables.ts';
import { sortable } from '../ids.ts';

type Asked = Pick<QuestionRow, 'kind' | 'body'> & Partial<Pick<QuestionRow, 'item' | 'to' | 'choices'>>;

/** An unresolved question from a comment. `index` is its place among a note's open questions. */
export function newQuestionRow(comment: CommentRow, asked: Asked, index = 0): QuestionRow {
  return {
    id: questionId(comment.id, asked.item),
    position: `${sortable(comment.id)} ${sortable(index)} ${asked.item ?? ''}`,
    task: comment.task,
    comment: comment.id,
    item: null,
    state: 'open',
    author: comment.onBehalfOf ?? comment.author,
    to: null,
    choices: '[]',
    leftToNextAgent: 0,
    createdAt: comment.createdAt,
    resolvedAt: null,
    resolvedBy: null,
    answerComment: null,
    approved: null,
    verified: 0,
    deliveredAt: null,
    summary: summarise(asked.body),
    answer: null,
    ...asked,
  };
}

/** Made from the item's stable id, so that an answer stays with its question when the note is parsed again. */
export function questionId(comment: number, item?: string | null): string {
  return item ? `q${comment}-${item}` : `q${comment}`;
}
