import { anyOf, trimCharacters } from '../inline.ts';
import { columnRole } from './columns.ts';
import { bodyOf, type Entry } from './entry.ts';

const WHEN = anyOf(
  'yet|so far|for now|currently|at (?:this|the) (?:time|moment|point|stage)|at present|right now|(?:in |for )?this (?:session|time|round|task|run)',
  'needed|required|made|run|ran|known|open|outstanding|pending|remaining|identified|recorded|noted|blocking|significant|notable|touched|changed|modified|to (?:report|note|add|do)|were|was',
);
const THINGS =
  '(?:(?:open|new|further|other|major|failed|code|source|outstanding|next|known) ){0,2}(?:files?|changes|questions?|decisions?|assumptions?|checks?|tests?|dead ends?|approaches|attempts|steps?|actions?|blockers)';
const NONE = new RegExp(
  `^${anyOf(
    `(?:currently )?(?:none|nothing|nil|null|n/?a|not applicable|no|no ${THINGS})(?: ${WHEN}){0,3}`,
    '(?:tidak|belum|tak) ada(?: (?:pertanyaan|perubahan|asumsi|keputusan))?(?: (?:untuk )?(?:saat ini|sementara))?|nihil',
    '(?:現時点では?|今のところ|現在)?(?:特に|該当|変更)?(?:なし|無し|ない|ありません)(?:です)?',
    '(?:目前|当前|本次|本轮)?[暂暫尚]?(?:无|無|没有|沒有)(?:改动|变更)?|不适用',
  )}$`,
  'i',
);
const DECORATION = ' *_`()（）[].。!';

/** `bare` for "None", `explained` for "None — it worked first time", null for "None of the meters…". */
export function saysNone(entry: Entry): 'bare' | 'explained' | null {
  if (entry.cells) {
    if (!entry.cells.every((cell) => isNone(cell.text))) return null;
    return entry.prefix || entry.cells.some((cell) => !columnRole(cell.column)) ? 'explained' : 'bare';
  }
  const text = bodyOf(entry);
  if (isNone(text)) return entry.prefix ? 'explained' : 'bare';
  const [first = ''] = text.slice(1, 80).split(/[.;] |[。；（\n]| [—–-]{1,2} | \(/);
  const opening = trimCharacters(text.charAt(0) + first, DECORATION);
  // "No. Use the other port" and "No tests (they need a printer)" say more than none.
  return !/^no\b/i.test(opening) && NONE.test(opening) ? 'explained' : null;
}

function isNone(text: string): boolean {
  if (/^(?:[-—–ー]{1,3}|\[\])$/.test(text)) return true;
  return text.length <= 80 && NONE.test(trimCharacters(text, DECORATION));
}
