import { OWNER } from '../domain/member.ts';
import { reparseNotes } from './comments/reparse.ts';
import { openSqlite } from './db/sqlite.ts';
import { Feed } from './events/feed.ts';
import { addMember } from './members/actions.ts';
import { findMember } from './members/queries.ts';
import { BOARD_ACTOR, type Board, transact } from './write.ts';

export async function openBoard(file: string, clock: () => Date = () => new Date()): Promise<Board> {
  const board: Board = { db: await openSqlite(file), clock, feed: new Feed() };
  await transact(board, { handle: OWNER, kind: 'person' }, async (write) => {
    if (!(await findMember(write.db, OWNER)))
      await addMember(write, { handle: OWNER, kind: 'person', name: 'Owner' });
  });
  await transact(board, BOARD_ACTOR, reparseNotes);
  return board;
}
