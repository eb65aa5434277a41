import type { FieldName } from '../fields.ts';
import { anyOf } from '../inline.ts';
import {
  CHANGE_TITLES,
  FILLERS,
  HEADING_TABLE,
  LOOK_ALIKES,
  OTHER_TITLES,
  STOCK_QUALIFIERS,
} from './heading-table.ts';

export type Meaning =
  | {
      kind: 'field';
      field: FieldName;
      /** `sure` holds anywhere; `weak` and `hint` give way to an enclosing field; `paths` depends on the items. */
      match: 'sure' | 'weak' | 'hint' | 'paths';
      /** The title says something besides the field's name. */
      saysMore: boolean;
    }
  | { kind: 'lookAlike' | 'other' | 'unknown' };

/** Every pattern runs on at most this much text, which keeps the whole parse linear. */
const LONGEST_TITLE = 160;

const whole = (lines: string[]): RegExp => new RegExp(`^${anyOf(...lines)}$`);
const RULES = Object.entries(HEADING_TABLE).map(([field, { names, weak, hints }]) => ({
  field: field as FieldName,
  sure: whole(names),
  weak: whole(weak),
  hint: new RegExp(anyOf(...hints)),
}));
const LOOK_ALIKE = new RegExp(anyOf(...LOOK_ALIKES));
const OTHER = whole(OTHER_TITLES);
const CHANGES = whole(CHANGE_TITLES);
const STOCK = whole(STOCK_QUALIFIERS);
const FILLER = new RegExp(anyOf(...FILLERS), 'g');

const NUMBERING =
  /^[^\p{L}\p{N}]*(?:(?:part |section |§ ?)?\d+(?:[.-]\d+)*[a-z]?(?:[.):、]|\s|(?=\P{ASCII}))|[a-z][.)] |[ivx]+[.)] |[一二三四五六七八九十]+[、.) ])?[^\p{L}\p{N}]*/u;
const QUALIFIER = /[([【:—–★※|]| -{1,2} /;
const CONJUNCTION =
  /[/&+,;・、·]| (?:and|or|dan|atau) |[与與和及]|と(?=[\p{Script=Han}\p{Script=Katakana}])|および/u;

/** What a heading, label, tag or key stands for. */
export function readTitle(title: string): Meaning {
  const [main = '', ...asides] = plain(title.slice(0, LONGEST_TITLE)).split(QUALIFIER);
  const name = words(main);
  const qualifiers = asides.map(words).filter((qualifier) => core(qualifier) !== '');
  const saysMore =
    title.length > LONGEST_TITLE ||
    qualifiers.some((qualifier) => !STOCK.test(core(qualifier)) && !named(qualifier));

  const exact = named(name);
  if (exact?.match === 'sure') return { ...exact, saysMore };
  const parts = main.split(CONJUNCTION).map(words);
  const byPart = [...parts, ...qualifiers].map(named);
  // "Key files / Next steps" still holds next steps, but "How to run and test" holds no checks.
  const sure = byPart.slice(0, parts.length).find((meaning) => meaning?.match === 'sure');
  if (sure) return { ...sure, saysMore };
  if (LOOK_ALIKE.test(name) || parts.some((part) => LOOK_ALIKE.test(part))) {
    const [first] = qualifiers;
    const changed = /files$/.test(name) && first ? named(`files ${first}`) : null;
    return changed ? { ...changed, saysMore: false } : { kind: 'lookAlike' };
  }
  if (exact) {
    const howTo = exact.field === 'checksRun' && qualifiers.some((qualifier) => LOOK_ALIKE.test(qualifier));
    return howTo ? { kind: 'lookAlike' } : { ...exact, saysMore };
  }
  // The note's own title may be about anything: "Handoff: next steps for billing".
  if (
    /hand ?(?:off|over)$|^hand ?(?:off|over)|引き?継ぎ?|交接|serah terima/.test(name) &&
    !/ at hand/.test(name)
  ) {
    return { kind: 'unknown' };
  }
  const hinted = RULES.find((rule) => rule.hint.test(name) || rule.hint.test(core(name)));
  if (hinted) return { kind: 'field', field: hinted.field, match: 'hint', saysMore };
  const partial = byPart.find(
    (meaning, index) => meaning && (index < parts.length || meaning.match === 'sure'),
  );
  if (partial) return { ...partial, match: 'hint', saysMore };
  if (CHANGES.test(core(name))) return { kind: 'field', field: 'filesTouched', match: 'paths', saysMore };
  return { kind: OTHER.test(core(name)) ? 'other' : 'unknown' };
}

/** A title under "Files" is read together with it: "Created" there means "Files created". */
export function readTitleUnder(parent: string, title: string): Meaning {
  if (isFilesTitle(parent)) {
    const joint = readTitle(`files ${title}`);
    if (joint.kind === 'field' || joint.kind === 'lookAlike') return joint;
  }
  return readTitle(title);
}

/** "Files" alone: as often a map of the code as a list of changes. */
export function isFilesTitle(title: string): boolean {
  return title.length < 40 && /^(?:files?|berkas|ファイル|文件|檔案)$/.test(words(plain(title)));
}

function named(name: string): { kind: 'field'; field: FieldName; match: 'sure' | 'weak' } | null {
  const bare = core(name);
  if (bare === '' || bare.length > 60) return null;
  for (const match of ['sure', 'weak'] as const) {
    const rule = RULES.find((candidate) => candidate[match].test(bare));
    if (rule) return { kind: 'field', field: rule.field, match };
  }
  return null;
}

function plain(title: string): string {
  return title
    .replace(/[①-⑳]|\d\uFE0F?\u20E3|\u2139/g, ' ')
    .normalize('NFKC')
    .replace(/([a-z])(?=[A-Z][a-z])/g, '$1 ')
    .toLowerCase()
    .replace(/['’]|\(s\)/g, '')
    .replace(NUMBERING, '');
}

function words(text: string): string {
  return text
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/ (?=\P{ASCII})|(?<=\P{ASCII}) /gu, '')
    .trim();
}

function core(name: string): string {
  return name.replace(FILLER, '').replace(/ +/g, ' ').trim();
}
