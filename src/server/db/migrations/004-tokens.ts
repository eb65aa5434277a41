import { type Kysely, sql } from 'kysely';

export async function addTokens(db: Kysely<unknown>): Promise<void> {
  await sql`create table tokens (
    id text primary key, member text not null references members (handle) on delete cascade,
    hash text not null unique, name text, "createdAt" text not null, "createdBy" text not null)`.execute(db);
}
