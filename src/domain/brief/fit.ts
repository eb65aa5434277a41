import type { Brief } from '../schemas/brief.ts';
import { sum } from '../sum.ts';
import { clip } from './quote.ts';

/** One section of the brief. */
export interface Part {
  name: string;
  heading: string;
  /** The one to keep longest comes first. */
  entries: string[];
  /** The fraction of the brief that it gets before any part gets more. */
  share: number;
  /** The characters that it gets however short the brief is, as far as the parts before it leave any. */
  floor?: number;
  /** An entry is dropped rather than cut below this many characters. */
  shortest?: number;
  /** Entries that exist but were not loaded. */
  more?: number;
  /** One line each, with no empty line between them. */
  list?: boolean;
  /** Shown from the last entry to the first. */
  reversed?: boolean;
}

export interface Fitted {
  sections: Map<string, string>;
  /** The entries that are shown uncut. */
  whole: Set<string>;
  omitted: Brief['omitted'];
}

const BETWEEN = '\n\n';

/** Shares out the room among parts that come in order of priority, so that no long one starves the rest. */
export function fit(parts: Part[], room: number): Fitted {
  const claims = parts
    .filter(({ entries }) => entries.length > 0)
    .map((part) => ({
      part,
      need: overhead(part, part.entries.length) + sum(part.entries.map(lengthOf)),
      got: 0,
    }));
  let left = room;
  const give = (claim: (typeof claims)[number], wanted: number): void => {
    const granted = Math.max(0, Math.floor(Math.min(wanted, claim.need - claim.got, left)));
    claim.got += granted;
    left -= granted;
  };

  for (const claim of claims) give(claim, Math.max(claim.part.share * room, claim.part.floor ?? 0));
  for (const claim of claims) if (claim.need - claim.got <= left) give(claim, left);
  const short = claims.filter(({ need, got }) => got < need);
  const [rest, shares] = [left, sum(short.map(({ part }) => part.share))];
  for (const claim of short) give(claim, (rest * claim.part.share) / shares);

  const fitted: Fitted = { sections: new Map(), whole: new Set(), omitted: [] };
  for (const { part, got } of claims) {
    // What a part cannot use passes to the next.
    const shown = shownEntries(part, got + left);
    const whole = shown.filter((entry, index) => entry === part.entries[index]);
    for (const entry of whole) fitted.whole.add(entry);
    const count = part.entries.length - whole.length + (part.more ?? 0);
    if (count > 0) fitted.omitted.push({ part: part.name, count });
    left += got;
    if (shown.length === 0) continue;
    left -= overhead(part, shown.length) + sum(shown.map(lengthOf));
    const body = (part.reversed ? shown.toReversed() : shown).join(separator(part));
    fitted.sections.set(part.name, part.heading ? `${part.heading}\n${body}` : body);
  }
  return fitted;
}

/** As many entries as fit at their shortest, with the long ones cut to one length. */
function shownEntries(part: Part, room: number): string[] {
  const shortest = part.shortest ?? 120;
  let used = 0;
  const tooMany = part.entries.findIndex((entry, index) => {
    used += Math.min(entry.length, shortest);
    return used + overhead(part, index + 1) > room;
  });
  const kept = tooMany === -1 ? part.entries : part.entries.slice(0, tooMany);

  let left = room - overhead(part, kept.length);
  const lengths = kept.map(lengthOf).sort((a, b) => a - b);
  for (const [index, length] of lengths.entries()) {
    const each = Math.floor(left / (lengths.length - index));
    if (length > each) return kept.map((entry) => clip(entry, each));
    left -= length;
  }
  return kept;
}

function overhead(part: Part, entries: number): number {
  const heading = part.heading ? part.heading.length + 1 : 0;
  return heading + (entries - 1) * separator(part).length + BETWEEN.length;
}

function separator(part: Part): string {
  return part.list ? '\n' : BETWEEN;
}

function lengthOf(text: string): number {
  return text.length;
}
