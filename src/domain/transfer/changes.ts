import type { Change } from '../schemas/transfer.ts';

/** What a model's reasoning is bound to. */
export type Identity = Record<Change['field'], string | null>;

/** A value that is unknown on either side is no change. */
export function changesBetween(before: Identity, after: Identity): Change[] {
  return (['model', 'runtime', 'account'] as const).flatMap((field) => {
    const [from, to] = [before[field], after[field]];
    return from && to && plain(field, from) !== plain(field, to) ? [{ field, from, to }] : [];
  });
}

/** A member's "Sonnet 5.5" and its CLI's "claude-sonnet-5-5" are one model. */
function plain(field: Change['field'], name: string): string {
  const lower = name.toLowerCase();
  return field === 'model' ? lower.replace(/^claude[ -]/, '').replace(/[ ._]/g, '-') : lower;
}
