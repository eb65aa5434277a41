import type { Change } from '../schemas/transfer.ts';

/** What a model's reasoning is bound to. */
export type Identity = Record<Change['field'], string | null>;

/** A value that is unknown on either side is no change. */
export function changesBetween(before: Identity, after: Identity): Change[] {
  return (['model', 'runtime', 'account'] as const).flatMap((field) => {
    const [from, to] = [before[field], after[field]];
    return from && to && from.toLowerCase() !== to.toLowerCase() ? [{ field, from, to }] : [];
  });
}
