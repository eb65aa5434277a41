import { FIELD_NAMES } from '../../domain/note/fields.ts';
import type { Handoff } from '../../domain/note/handoff.ts';
import { parsedColumns } from '../comments/comment-row.ts';
import { readAgain } from '../comments/reparse.ts';
import type { CommentRow, Db } from '../db/tables.ts';
import { indexComment } from '../tasks/search.ts';

/** Changes a comment's text, with its parsed form and its text in search. */
export async function rewriteComment(
  db: Db,
  before: CommentRow,
  change: (text: string) => string,
): Promise<void> {
  const problems: string[] | null = JSON.parse(before.distrust ?? 'null');
  const after = {
    ...before,
    body: change(before.body),
    distrust: problems && JSON.stringify(problems.map(change)),
  };
  const note = before.handoff === null ? null : readAgain(after);
  if (note) keepIds(JSON.parse(before.handoff ?? ''), note);
  await db
    .updateTable('comments')
    .set({ body: after.body, ...parsedColumns(after, note) })
    .where('id', '=', before.id)
    .execute();
  await indexComment(db, after);
}

/** An item's id comes from its text, but its answers, pins and renewals must stay with it. */
function keepIds(before: Handoff, after: Handoff): void {
  const lists = (note: Handoff): ({ id: string }[] | null | undefined)[] => [
    ...FIELD_NAMES.map((name) => note.fields[name]),
    note.packet?.facts,
  ];
  const earlier = lists(before);
  lists(after).forEach((items, field) => {
    if (items?.length !== earlier[field]?.length) return;
    items?.forEach((item, index) => {
      item.id = earlier[field]?.[index]?.id ?? item.id;
    });
  });
}
