import type { Inbox, InboxQuery } from '../../domain/schemas/inbox.ts';
import { rowsById } from '../db/rows-by-id.ts';
import type { Db } from '../db/tables.ts';
import { operationId, taskId, transferId } from '../ids.ts';
import { knownMember } from '../members/queries.ts';
import { toOperation } from '../operations/queries.ts';
import { pageOf } from '../paging.ts';
import { toQuestion } from '../questions/queries.ts';
import { toTransfer } from '../transfers/queries.ts';

export async function readInbox(db: Db, { person, ...page }: InboxQuery): Promise<Inbox> {
  if (person) await knownMember(db, person, 'person');
  const theirs = db
    .selectFrom('inbox')
    .$if(person !== undefined, (query) => query.where('person', '=', person ?? ''));
  const { items, nextCursor } = await pageOf(
    theirs.innerJoin('tasks', 'tasks.id', 'inbox.task').selectAll('inbox').select('tasks.title'),
    { ...page, by: 'position' },
  );
  const counts = await theirs
    .select((eb) => ['kind', eb.fn.countAll().as('count')])
    .groupBy('kind')
    .execute();
  const kinds = Object.fromEntries(counts.map(({ kind, count }) => [kind, Number(count)]));
  const total = Object.values(kinds).reduce((sum, count) => sum + count, 0);

  const questions = await rowsById(
    db,
    'questions',
    items.map(({ id }) => id),
  );
  const transfers = await rowsById(
    db,
    'transfers',
    items.map(({ id }) => transferId.parse(id)),
  );
  const operations = await rowsById(
    db,
    'operations',
    items.map(({ id }) => operationId.parse(id)),
  );
  return {
    items: items.map(({ position: _, ...item }) => {
      const question = questions.get(item.id);
      const transfer = transfers.get(transferId.parse(item.id));
      const operation = operations.get(operationId.parse(item.id));
      return {
        ...item,
        task: taskId.format(item.task),
        question: question && toQuestion(question),
        transfer: transfer && toTransfer(transfer),
        operation: operation && toOperation(operation),
      };
    }),
    total,
    nextCursor,
    count: total - (kinds.open_question ?? 0),
    kinds,
  };
}
