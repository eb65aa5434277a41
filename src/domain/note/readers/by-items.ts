import type { Meaning } from '../headings/read-title.ts';
import { anyOf } from '../inline.ts';
import type { Section } from '../structure/section.ts';

/** Titles of loose ends, which are as often work to do as matters to decide. */
const LOOSE_ENDS = new RegExp(
  anyOf(
    '\\b(?:open|unresolved|outstanding|pending|waiting|blockers?|blocked|loose ends|discuss\\w*|terbuka|menunggu|tertunda|menggantung)\\b',
    '課題|保留|検討|懸念|遗留|未解决|讨论',
  ),
  'i',
);
const ASKS = new RegExp(
  anyOf(
    '[?？](?:\\W|$)|\\b(?:whether|decide|undecided|decision needed|open questions?|apakah|diputuskan)\\b',
    'かどうか|するか|要判断|未決|是否|待定|待确认',
  ),
  'i',
);

/** "Open items" holds open questions when most of its items ask something. */
export function meaningByItems({ title, meaning, blocks }: Section): Meaning | null {
  if ((meaning.kind !== 'unknown' && meaning.kind !== 'other') || !LOOSE_ENDS.test(title)) return null;
  const bullets = blocks.filter((block) => block.kind === 'line' && block.listed && block.indent === 0);
  const asking = bullets.filter(({ raw }) => ASKS.test(raw));
  return asking.length * 2 > bullets.length
    ? { kind: 'field', field: 'openQuestions', match: 'hint', saysMore: true }
    : null;
}
