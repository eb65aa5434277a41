import type { Transfer } from '../../domain/schemas/transfer.ts';
import type { List, OrderedPageQuery } from '../../domain/schemas/values.ts';
import type { Db, TransferRow } from '../db/tables.ts';
import { taskId, transferId } from '../ids.ts';
import { listOf } from '../paging.ts';
import { notFound } from '../refusal.ts';

export async function listTransfers(db: Db, task: number, query: OrderedPageQuery): Promise<List<Transfer>> {
  const list = await listOf(db.selectFrom('transfers').selectAll().where('task', '=', task), {
    ...query,
    by: 'id',
  });
  return { ...list, items: list.items.map(toTransfer) };
}

export async function allTransfers(db: Db, task: number): Promise<Transfer[]> {
  return (await db.selectFrom('transfers').selectAll().where('task', '=', task).orderBy('id').execute()).map(
    toTransfer,
  );
}

/** A transfer by its public id, or by its row's. */
export async function transferAt(db: Db, id: string | number): Promise<TransferRow> {
  const row = await db
    .selectFrom('transfers')
    .selectAll()
    .where('id', '=', typeof id === 'number' ? id : transferId.parse(id))
    .executeTakeFirst();
  if (!row) throw notFound('transfer', String(id));
  return row;
}

export function owesNote({ state }: TransferRow): boolean {
  return state === 'missing' || state === 'stale' || state === 'pending';
}

export function toTransfer(row: TransferRow): Transfer {
  return {
    id: transferId.format(row.id),
    task: taskId.format(row.task),
    from: row.from,
    to: row.to,
    by: row.by,
    at: row.at,
    changes: JSON.parse(row.changes),
    note: JSON.parse(row.note),
    waiver: JSON.parse(row.waiver ?? 'null'),
    noteRequest: JSON.parse(row.noteRequest ?? 'null'),
  };
}
