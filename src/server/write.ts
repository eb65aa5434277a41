import { setImmediate } from 'node:timers/promises';
import { BOARD_HANDLE } from '../domain/member.ts';
import type { EventData } from '../domain/schemas/event.ts';
import type { Db } from './db/tables.ts';
import type { Feed } from './events/feed.ts';
import { quoted, Refusal } from './refusal.ts';

export interface Board {
  db: Db;
  clock: () => Date;
  feed: Feed;
  /** How many imports are being committed. */
  longWrites: number;
}

export interface Actor {
  handle: string;
  kind: 'person' | 'agent';
  signedIn?: boolean;
}

/** One transaction, as an action sees it. */
export interface Write {
  db: Db;
  actor: Actor;
  now: string;
  /** The counters, saved with the commit. */
  last: { event: number; task: number };
}

/** The board itself as an actor. It has no more rights than an agent. */
export const BOARD_ACTOR: Actor = { handle: BOARD_HANDLE, kind: 'agent' };

/** Runs an action in one transaction, and wakes the event streams once it has committed. */
export async function transact<Result>(
  board: Board,
  actor: string | Actor,
  action: (write: Write) => Promise<Result>,
): Promise<Result> {
  const { result, last } = await board.db.transaction().execute(async (db) => {
    // Node accepts one connection in each turn of its loop, so a turn full of writes would starve new clients.
    await setImmediate();
    // Changes nothing, but takes the write lock before anything is read.
    const before = await db
      .updateTable('board')
      .set((eb) => ({ lastEvent: eb.ref('lastEvent') }))
      .returning(['lastEvent', 'lastTask'])
      .executeTakeFirstOrThrow();
    const last = { event: before.lastEvent, task: before.lastTask };
    const now = board.clock().toISOString();
    const result = await action({
      db,
      actor: typeof actor === 'string' ? await activeActor(db, actor, now) : actor,
      now,
      last,
    });
    if (last.event !== before.lastEvent || last.task !== before.lastTask) {
      await db.updateTable('board').set({ lastEvent: last.event, lastTask: last.task }).execute();
    }
    return { result, last };
  });
  board.feed.announce(last.event);
  return result;
}

/** Appends an event and returns its id, which `describe` may use to name what the event creates. */
export async function record(
  write: Write,
  task: number | null,
  describe: EventData | ((id: number) => EventData),
): Promise<number> {
  const id = ++write.last.event;
  const { type, ...data } = typeof describe === 'function' ? describe(id) : describe;
  await write.db
    .insertInto('events')
    .values({ id, type, task, actor: write.actor.handle, at: write.now, data: JSON.stringify(data) })
    .execute();
  return id;
}

export function requirePerson({ actor }: Write, doing: string): void {
  if (actor.kind === 'person') return;
  throw new Refusal(
    403,
    'people_only',
    `Only a person can ${doing}, and ${actor.handle} is an agent. Ask one.`,
  );
}

async function activeActor(db: Db, handle: string, now: string): Promise<Actor> {
  const member = await db
    .selectFrom('members')
    .select(['handle', 'kind', 'retired', 'heardAt'])
    .where('handle', '=', handle)
    .executeTakeFirst();
  if (!member) {
    const detail = `The actor ${quoted(handle)} is not a member of this board. A person can add it under Members.`;
    throw new Refusal(422, 'unknown_member', detail);
  }
  if (member.retired) {
    throw new Refusal(403, 'actor_retired', `${handle} is retired. A person can restore it under Members.`);
  }
  const minute = 'YYYY-MM-DDTHH:mm'.length;
  if (member.kind === 'agent' && member.heardAt?.slice(0, minute) !== now.slice(0, minute)) {
    await db.updateTable('members').set({ heardAt: now }).where('handle', '=', handle).execute();
  }
  return member;
}
