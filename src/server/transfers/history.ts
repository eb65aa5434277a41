import type { TransferNote } from '../../domain/schemas/transfer.ts';
import type { History, TransferFact } from '../../domain/transfer/history.ts';
import { stintsOf } from '../../domain/transfer/stints.ts';
import type { Db, TaskRow } from '../db/tables.ts';
import { commentId } from '../ids.ts';
import type { Write } from '../write.ts';

export interface StoredHistory extends History {
  transfers: (TransferFact & { storedNote: string })[];
}

/** Its cost grows with the task's transfers, not with its comments. */
export async function loadHistory(db: Db, task: number): Promise<StoredHistory> {
  const rows = await db
    .selectFrom('transfers')
    .leftJoin('members', 'members.handle', 'transfers.to')
    .leftJoin('comments', (join) =>
      join.on('comments.id', '=', (eb) =>
        eb
          .selectFrom('comments as notes')
          .select((notes) => notes.fn.max('notes.id').as('id'))
          .whereRef('notes.stint', '=', 'transfers.id')
          .where((notes) => notes('notes.isNote', '=', notes.lit(1))),
      ),
    )
    .selectAll('transfers')
    .select(['members.kind', 'comments.id as noteId', 'comments.createdAt as noteAt', 'comments.absent'])
    .where('transfers.task', '=', task)
    .orderBy('transfers.id')
    .execute();
  const executions = await db
    .selectFrom('executions')
    .select(['id', 'stint', 'state', 'startedAt'])
    .where('task', '=', task)
    .execute();
  const [firstNoteAt] = rows.flatMap(({ noteAt }) => noteAt ?? []).sort();
  return {
    transfers: rows.map((row) => ({
      id: row.id,
      from: row.from,
      to: row.to,
      toKind: row.kind,
      moment: { at: row.at, event: row.id },
      statusBefore: row.statusBefore,
      statusAfter: row.statusAfter,
      statusChanged: row.statusChanged === 1,
      waiverReason: row.waiver === null ? null : JSON.parse(row.waiver).reason,
      storedNote: row.note,
    })),
    notes: rows.flatMap(({ id, noteId, noteAt, absent }) =>
      noteId && noteAt
        ? [
            {
              id: commentId.format(noteId),
              stint: id,
              moment: { at: noteAt, event: noteId },
              absent: JSON.parse(absent ?? 'null'),
            },
          ]
        : [],
    ),
    acts: await db.selectFrom('acts').select(['stint', 'member']).where('task', '=', task).execute(),
    work: firstNoteAt ? await workSince(db, task, firstNoteAt) : [],
    executions: executions.map(({ id, stint, state, startedAt }) => ({
      stint,
      moment: { at: startedAt, event: id },
      live: state === 'live',
    })),
  };
}

/** A change whose time is unknown is left out: it makes no note stale. */
async function workSince(db: Db, task: number, since: string): Promise<History['work']> {
  const changes = await db
    .selectFrom('executions')
    .innerJoin('runEvents', 'runEvents.execution', 'executions.id')
    .select(['stint', 'at', 'event'])
    .select((eb) => eb.ref('subject').$castTo<string | null>().as('file'))
    .where('task', '=', task)
    .where('type', '=', 'file')
    .where('at', '>=', since)
    .unionAll(
      db
        .selectFrom('operations')
        .select((eb) => [
          eb.ref('stint').$notNull().as('stint'),
          'claimedAt as at',
          eb.ref('claimedEvent').$notNull().as('event'),
          eb.lit(null).as('file'),
        ])
        .where('task', '=', task)
        .where('claimedAt', '>=', since),
    )
    .execute();
  return changes.map(({ stint, at, event, file }) => ({
    stint,
    moment: { at: at ?? '', event },
    file,
  }));
}

/** The id that the current stint's notes and executions go by. */
export async function currentStint(db: Db, task: TaskRow): Promise<number | undefined> {
  return stintsOf(await loadHistory(db, task.id)).at(-1)?.opening.id;
}

export async function saveNoteStates(
  db: Db,
  history: StoredHistory,
  states: Map<number, TransferNote>,
): Promise<void> {
  for (const { id, storedNote } of history.transfers) {
    const state = states.get(id);
    const note = JSON.stringify(state);
    if (note !== storedNote)
      await db.updateTable('transfers').set({ state: state?.state, note }).where('id', '=', id).execute();
  }
}

/** Notes that a member acted in the task's current stint. Only the first time matters. */
export async function recordAct(write: Write, task: TaskRow, member = write.actor.handle): Promise<void> {
  await write.db
    .insertInto('acts')
    .values({ task: task.id, stint: task.stint, member, at: write.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
