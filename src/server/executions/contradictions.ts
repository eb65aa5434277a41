import { type Contradiction, commandKey, settles } from '../../domain/evidence/contradiction.ts';
import type { CheckItem, Handoff } from '../../domain/note/handoff.ts';
import type { Db } from '../db/tables.ts';
import { commentId } from '../ids.ts';
import { noteReader } from './evidence.ts';

/** This runs on every write to a task, so its cost must not grow with the task's history. */
const NOTES_READ = 20;

/** Newest first. A later note that is silent on a check must not hide that the record speaks against it. */
export async function contradictionsOf(
  db: Db,
  task: number,
  readNote = noteReader(db),
): Promise<Contradiction[]> {
  const rows = await db
    .selectFrom('comments')
    .select(['id', 'task', 'author', 'stint', 'createdAt', 'handoff'])
    .where('task', '=', task)
    .where((eb) => eb('isHandoff', '=', eb.lit(1)))
    .orderBy('id', 'desc')
    .limit(NOTES_READ)
    .execute();
  const settled = new Set<string | null>([null]);
  const unsettled = (note: Handoff | null): CheckItem[] =>
    (note?.fields.checksRun ?? []).filter((check) => !settled.has(commandKey(check)));

  const standing: Contradiction[] = [];
  for (const row of rows) {
    // Weighing a note loads its stint's record, which most notes can do without.
    if (unsettled(JSON.parse(row.handoff ?? 'null')).length === 0) continue;
    for (const check of unsettled(await readNote(row))) {
      if (check.evidence === 'contradicted')
        standing.push({ note: commentId.format(row.id), author: row.author, check });
      if (settles(check)) settled.add(commandKey(check));
    }
  }
  return standing;
}
