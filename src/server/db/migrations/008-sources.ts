import { type Kysely, sql } from 'kysely';

export async function addSources(db: Kysely<unknown>): Promise<void> {
  await sql`create table sources (
    task integer primary key references tasks (id) on delete cascade, key text, likeness text not null)`.execute(
    db,
  );
}
