import { provenChecks } from '../../domain/evidence/tally-note.ts';
import type { Db } from '../db/tables.ts';
import { noteReader } from '../executions/evidence.ts';

/**
 * Stores how many checks the record bears out, for a task's notes that were written at `since` or later.
 * A check is held against runs before its note, so a command that is reported late can change only those.
 */
export async function proveChecks(db: Db, task: number, since = ''): Promise<void> {
  const rows = await db
    .selectFrom('comments')
    .select(['id', 'task', 'author', 'stint', 'createdAt', 'handoff', 'provenChecks'])
    .where('task', '=', task)
    .where((eb) => eb('isHandoff', '=', eb.lit(1)))
    .where('createdAt', '>=', since)
    .execute();
  const read = noteReader(db);
  for (const row of rows) {
    const note = await read(row);
    const proven = note ? provenChecks(note) : 0;
    if (proven !== (row.provenChecks ?? 0))
      await db.updateTable('comments').set({ provenChecks: proven }).where('id', '=', row.id).execute();
  }
}
