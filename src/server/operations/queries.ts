import type { Operation } from '../../domain/schemas/operation.ts';
import type { List, OrderedPageQuery } from '../../domain/schemas/values.ts';
import type { OperationRow } from '../db/shift-tables.ts';
import type { Db } from '../db/tables.ts';
import { operationId, taskId } from '../ids.ts';
import { listOf } from '../paging.ts';
import { notFound } from '../refusal.ts';

export async function listOperations(
  db: Db,
  task: number,
  query: OrderedPageQuery,
): Promise<List<Operation>> {
  const list = await listOf(db.selectFrom('operations').selectAll().where('task', '=', task), {
    ...query,
    by: 'id',
  });
  return { ...list, items: list.items.map(toOperation) };
}

export function operationsIn(db: Db, task: number, states: Operation['state'][]): Promise<OperationRow[]> {
  return db
    .selectFrom('operations')
    .selectAll()
    .where('task', '=', task)
    .where('state', 'in', states)
    .orderBy('id')
    .execute();
}

export async function operationAt(db: Db, id: string): Promise<OperationRow> {
  const row = await db
    .selectFrom('operations')
    .selectAll()
    .where('id', '=', operationId.parse(id))
    .executeTakeFirst();
  if (!row) throw notFound('operation', id);
  return row;
}

export function toOperation(row: OperationRow): Operation {
  return {
    id: operationId.format(row.id),
    task: taskId.format(row.task),
    action: row.action,
    key: row.key,
    summary: row.summary,
    state: row.state,
    claimant: row.claimant,
    receipt: row.receipt,
    question: row.question,
    approved: row.approved === 1,
    createdAt: row.createdAt,
    changedAt: row.changedAt,
    changedBy: row.changedBy,
  };
}
