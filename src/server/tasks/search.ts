import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Db, Tables, TaskRow } from '../db/tables.ts';
import { taskId } from '../ids.ts';

const MOST_WORDS = 16;

/** Matches a task when each word occurs somewhere in it, as part of a word too, or is its id. */
export function matchesSearch(eb: ExpressionBuilder<Tables, 'tasks'>, search: string): Expression<SqlBool> {
  const words = [...new Set(fold(search).split(/\s+/))];
  // Past this many, the search is a pasted passage, and one scan for the whole of it is enough.
  const parts = words.length > MOST_WORDS ? [fold(search)] : words;
  return eb.and(
    parts.map((part) => {
      const pattern = `%${part.replace(/[!%_]/g, '!$&')}%`;
      const texts = eb
        .selectFrom('searchTexts')
        .select('task')
        .where(sql<SqlBool>`text like ${pattern} escape '!'`);
      const id = taskId.parse(part);
      return id ? eb.or([eb('tasks.id', '=', id), eb('tasks.id', 'in', texts)]) : eb('tasks.id', 'in', texts);
    }),
  );
}

export function indexTask(db: Db, task: TaskRow): Promise<void> {
  const parts = [task.title, task.ref ?? '', ...JSON.parse(task.labels), task.description];
  return indexText(db, task.createdEvent, task.id, parts.join('\n'));
}

export async function indexText(db: Db, id: number, task: number, written: string): Promise<void> {
  const text = fold(written);
  await db
    .insertInto('searchTexts')
    .values({ id, task, text })
    .onConflict((conflict) => conflict.column('id').doUpdateSet((eb) => ({ text: eb.ref('excluded.text') })))
    .execute();
}

/** Folds letter case, width and spacing here, since the two stores do not agree on any of them. */
export function fold(text: string): string {
  // A capital sigma lowers to either of two letters, by its place in the word.
  return text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').replace(/\s+/g, ' ').trim();
}
