import type { Writer } from '../../domain/brief/quote.ts';
import type { Member } from '../../domain/schemas/member.ts';
import type { List, PageQuery } from '../../domain/schemas/values.ts';
import type { Db, MemberRow } from '../db/tables.ts';
import { listOf } from '../paging.ts';
import { notFound, quoted, Refusal } from '../refusal.ts';

export async function listMembers(db: Db, query: PageQuery): Promise<List<Member>> {
  const list = await listOf(db.selectFrom('members').selectAll(), { ...query, by: 'position' });
  const running = await agentsWithRunners(db);
  return { ...list, items: list.items.map((row) => toMember(row, running)) };
}

export function allMembers(db: Db): Promise<MemberRow[]> {
  return db.selectFrom('members').selectAll().orderBy('position').execute();
}

export function findMember(db: Db, handle: string): Promise<MemberRow | undefined> {
  return db.selectFrom('members').selectAll().where('handle', '=', handle).executeTakeFirst();
}

/** The member that a path names. */
export async function memberAt(db: Db, handle: string): Promise<MemberRow> {
  const member = await findMember(db, handle.toLowerCase());
  if (!member) throw notFound('member', handle);
  return member;
}

/** The member that a field names. */
export async function knownMember(db: Db, handle: string, field: string): Promise<MemberRow> {
  const member = await findMember(db, handle);
  if (member) return member;
  const detail = `${field} names ${quoted(handle)}, who is not a member of this board. Check the handle, or add the member.`;
  throw new Refusal(422, 'unknown_member', detail);
}

export async function activeMember(db: Db, handle: string, field: string): Promise<MemberRow> {
  const member = await knownMember(db, handle, field);
  if (!member.retired) return member;
  throw new Refusal(
    422,
    'member_retired',
    `${field} names ${handle}, who is retired. Choose another member, or restore this one.`,
  );
}

export async function activePerson(db: Db, handle: string, field: string): Promise<MemberRow> {
  const member = await activeMember(db, handle, field);
  if (member.kind === 'person') return member;
  throw new Refusal(422, 'not_a_person', `${field} must name a person, and ${handle} is an agent.`);
}

/** Tells people's words from agents'. Whoever is not known to be a person is taken for an agent. */
export async function writersOf(db: Db): Promise<(handle: string) => Writer> {
  const people = await db.selectFrom('members').select('handle').where('kind', '=', 'person').execute();
  return (handle) => ({
    handle,
    kind: people.some((person) => person.handle === handle) ? 'person' : 'agent',
  });
}

export async function readMember(db: Db, row: MemberRow): Promise<Member> {
  return toMember(row, await agentsWithRunners(db));
}

async function agentsWithRunners(db: Db): Promise<Set<string>> {
  return new Set((await db.selectFrom('runners').select('agent').execute()).map(({ agent }) => agent));
}

function toMember({ position: _, retired, sample, paused, ...row }: MemberRow, running: Set<string>): Member {
  const pause: Member['paused'] = JSON.parse(paused ?? 'null');
  return {
    ...row,
    paused: pause && { by: pause.by, at: pause.at, reason: pause.reason },
    hasRunner: running.has(row.handle),
    retired: retired === 1,
    sample: sample === 1,
  };
}
