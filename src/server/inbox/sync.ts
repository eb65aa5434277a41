import { OWNER } from '../../domain/member.ts';
import type { TransferFact } from '../../domain/transfer/history.ts';
import type { Stint } from '../../domain/transfer/stints.ts';
import { batches } from '../db/batches.ts';
import type { OperationRow } from '../db/shift-tables.ts';
import type { Db, InboxRow, QuestionRow, TaskRow } from '../db/tables.ts';
import { operationId, sortable, taskId, transferId } from '../ids.ts';
import { queueAnnouncements } from '../webhook/queue.ts';

/** The Inbox lists what holds an agent up first, and what holds nobody up last; within each, the oldest first. */
const SECTIONS: Record<InboxRow['kind'], number> = {
  question: 1,
  approval: 1,
  escalation: 1,
  operation: 2,
  gap: 3,
  review: 4,
  open_question: 9,
};

interface Sources {
  questions: Pick<QuestionRow, 'id' | 'position' | 'kind' | 'author' | 'to' | 'createdAt'>[];
  uncertain: OperationRow[];
  gaps: TransferFact[];
  /** The current stint, if the task awaits review. */
  review: Stint | undefined;
}

/** Makes a task's Inbox items match what a person can act on now. */
export async function syncInbox(db: Db, task: TaskRow, sources: Sources): Promise<void> {
  const wanted = await addressed(db, itemsOf(task, sources), task.responsible);
  const stored = await db.selectFrom('inbox').selectAll().where('task', '=', task.id).execute();
  const keyOf = (item: InboxRow): string => [item.id, item.position, item.person, item.from].join(' ');
  const [wantedKeys, storedKeys] = [new Set(wanted.map(keyOf)), new Set(stored.map(keyOf))];

  const gone = stored.filter((item) => !wantedKeys.has(keyOf(item))).map(({ id }) => id);
  for (const ids of batches(gone)) await db.deleteFrom('inbox').where('id', 'in', ids).execute();
  const added = wanted.filter((item) => !storedKeys.has(keyOf(item)));
  for (const items of batches(added)) {
    await db.insertInto('inbox').values(items).execute();
    await queueAnnouncements(db, items);
  }
}

function itemsOf(task: TaskRow, { questions, uncertain, gaps, review }: Sources): InboxRow[] {
  const item = (row: Omit<InboxRow, 'task' | 'position'>, tieBreak: string): InboxRow => ({
    ...row,
    task: task.id,
    position: `${SECTIONS[row.kind]} ${row.at} ${tieBreak}`,
  });
  const items = [
    ...questions.map(({ id, position, kind, author, to, createdAt }) =>
      item({ id, kind, person: to ?? task.responsible, from: author, at: createdAt }, position),
    ),
    ...uncertain.map(({ id, claimant, changedAt }) =>
      item(
        {
          id: operationId.format(id),
          kind: 'operation',
          person: task.responsible,
          from: claimant,
          at: changedAt,
        },
        sortable(id),
      ),
    ),
    ...gaps.map(({ id, from, moment }) =>
      item(
        { id: transferId.format(id), kind: 'gap', person: task.responsible, from, at: moment.at },
        sortable(id),
      ),
    ),
  ];
  if (!review) return items;
  const { to, toKind, moment } = review.opening;
  const person = (toKind === 'person' && to) || task.responsible;
  const at = moment.event > task.statusEvent ? moment.at : task.statusAt;
  return [
    ...items,
    item({ id: taskId.format(task.id), kind: 'review', person, from: to, at }, sortable(task.id)),
  ];
}

/** Nothing waits in the Inbox of someone who has retired. */
async function addressed(db: Db, items: InboxRow[], responsible: string): Promise<InboxRow[]> {
  if (items.every(({ person }) => person === OWNER)) return items;
  const rows = await db.selectFrom('members').select('handle').where('retired', '=', 1).execute();
  const retired = new Set(rows.map(({ handle }) => handle));
  return items.map((item) => ({
    ...item,
    person: [item.person, responsible].find((handle) => !retired.has(handle)) ?? OWNER,
  }));
}
