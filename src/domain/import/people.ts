import { UNASSIGNED } from '../member.ts';
import type { ImportReport } from '../schemas/import.ts';
import { FORMAT_NAMES, type Format } from './formats.ts';

const MOST_LISTED = 200;

export interface KnownMember {
  handle: string;
  name: string;
  kind: 'person' | 'agent';
}

/** Matches the names in a source to the board's active members. */
export class People {
  private readonly members = new Map<string, KnownMember | undefined>();
  private readonly met = new Map<string, ImportReport['members'][number]>();
  private readonly format: Format;

  constructor(format: Format, members: KnownMember[], chosen: Record<string, string | null> = {}) {
    this.format = format;
    // A name that two members share is neither's.
    for (const member of members)
      this.members.set(keyOf(member.name), this.members.has(keyOf(member.name)) ? undefined : member);
    for (const member of members) this.members.set(member.handle, member);
    for (const [name, handle] of Object.entries(chosen))
      this.members.set(
        keyOf(name),
        members.find((member) => member.handle === handle),
      );
  }

  /** The member that an assignee or a responsible person is, noted for the report. */
  member(name: string): KnownMember | undefined {
    const member = this.members.get(keyOf(name));
    if (this.met.size < MOST_LISTED)
      this.met.set(keyOf(name), { name: plain(name), means: member?.handle ?? null });
    return member;
  }

  /**
   * Who imported text is filed under. It is never a person on this board, whose words a brief passes on as
   * instructions; the brackets keep it from ever being a handle.
   */
  author(name: string | undefined): string {
    const member = this.members.get(keyOf(name ?? ''));
    // On GitHub anyone may comment, under any name that is free there.
    if (member?.kind === 'agent' && this.format !== 'github') return member.handle;
    return `${plain(name ?? '') || 'unknown'} (${FORMAT_NAMES[this.format]})`;
  }

  list(): ImportReport['members'] {
    return [...this.met.values()];
  }
}

export function isSomeone(name: string | undefined): name is string {
  return !['', '-', UNASSIGNED].includes(keyOf(name ?? ''));
}

/** A name on one line, short enough for a label. */
export function plain(name: string): string {
  return name
    .slice(0, 80)
    .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
    .trim()
    .replace(/^@/, '');
}

function keyOf(name: string): string {
  return plain(name).normalize('NFC').toLowerCase();
}
