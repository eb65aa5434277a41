import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { containing, isIndexed } from '../db/containing.ts';
import type { CommentRow, Db, Tables, TaskRow } from '../db/tables.ts';
import { taskId } from '../ids.ts';

const MOST_WORDS = 16;

/** Matches a task when each word occurs somewhere in it, as part of a word too, or is its id. */
export function matchesSearch(
  db: Db,
  eb: ExpressionBuilder<Tables, 'tasks'>,
  search: string,
): Expression<SqlBool> {
  const words = [...new Set(fold(search).split(/\s+/))];
  // Past this many, the search is a pasted passage, and one scan for the whole of it is enough.
  const parts = words.length > MOST_WORDS ? [fold(search)] : words;
  return eb.and(
    parts.map((part) => {
      const texts = eb.selectFrom('searchTexts').select('task').where(containing(db, part));
      // No index holds a shorter part, so each task's own texts are read until one has it.
      const found = isIndexed(part)
        ? eb('tasks.id', 'in', texts)
        : eb.exists(texts.whereRef('task', '=', 'tasks.id'));
      const id = taskId.parse(part);
      return id ? eb.or([eb('tasks.id', '=', id), found]) : found;
    }),
  );
}

export function indexTask(db: Db, task: TaskRow): Promise<void> {
  return index(db, searchRowOfTask(task));
}

export function indexComment(db: Db, comment: CommentRow): Promise<void> {
  return index(db, searchRowOfComment(comment));
}

export function searchRowOfTask(task: TaskRow): Tables['searchTexts'] {
  const parts = [task.title, task.ref ?? '', ...JSON.parse(task.labels), task.description];
  return { id: task.createdEvent, task: task.id, text: fold(parts.join('\n')) };
}

export function searchRowOfComment({ id, task, body }: CommentRow): Tables['searchTexts'] {
  return { id, task, text: fold(body) };
}

async function index(db: Db, row: Tables['searchTexts']): Promise<void> {
  await db
    .insertInto('searchTexts')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet((eb) => ({ text: eb.ref('excluded.text') })))
    .execute();
}

/** Folds letter case, width and spacing here, since the two stores do not agree on any of them. */
export function fold(text: string): string {
  // A capital sigma lowers to either of two letters, by its place in the word.
  return text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').replace(/\s+/g, ' ').trim();
}
