import type { CheckItem } from '../handoff.ts';
import { anyOf } from '../inline.ts';

export type Outcome = CheckItem['outcome'];

const pattern = (...lines: string[]): RegExp => new RegExp(anyOf(...lines), 'giu');
const FAULT = '(?:fail(?:ed|ures?|ing|s)?|errors?|gagal|kesalahan|galat)';
const CJK_FAULT = '(?:失敗|失败|エラー|错误|錯誤|报错)';
const SOME = '(?<![\\d.])[1-9]\\d{0,8}';

const NO_FAULTS = pattern(
  `\\b(?:0|no|zero|without|tanpa|tidak ada) (?:\\w{1,12} ){0,2}?(?:${FAULT}|issues?|problems?|warnings?|violations?|offenses|vulnerabilities|regressions?)\\b`,
  `\\b${FAULT}(?: ?[:=] ?(?:0|none)| 0(?! ?[a-z.]))\\b`,
  `(?<!\\d)0 ?[件个個项]? ?${CJK_FAULT}|${CJK_FAULT}[:：は ]{0,2}(?:0|なし|無し|ゼロ)|(?:无|無|没有|零)(?:任何|类型|编译|语法)?${CJK_FAULT}|問題な[しく]`,
);
const SOME_SKIPPED = pattern(
  '(?<!\\d)\\d{1,9} ?(?:tests? |[件个项] ?)?(?:skip(?:ped|s)?|スキップ|跳过|dilewati)|\\bskip(?:ped)? ?[:=] ?\\d|\\bno skips?',
);
const SKIPPED = pattern(
  "\\bskip(?:ped)?\\b|(?:\\bnot|n['’]t|\\bnever|\\bunable to|\\bcannot) (?:yet |be |been ){0,2}(?:re-?)?(?:run|ran|executed?|tested|verified|attempted|checked)\\b|\\b(?:untested|unverified|not_run)\\b|⏭",
  '\\b(?:belum|tidak) (?:bisa |dapat |sempat )?(?:dijalankan|diuji|dites|diverifikasi|dicek)|\\bdilewati',
  '未実[行施]|未確認|未検証|スキップ|実[行施](?:していない|せず|できな)|未(?:运行|执行|執行|跑|测|验证|驗證)|没有?(?:跑|运行)|跳[过過]',
);
const SURELY_FAILED = pattern(
  `${SOME} (?:\\w{1,12} )?${FAULT}\\b|\\b${FAULT} ?[:=] ?[1-9]\\d{0,8}\\b(?! ?[a-z])|${SOME} ?[件个個项]の? ?${CJK_FAULT}|${CJK_FAULT} ?${SOME}`,
  "(?:\\bnot|n['’]t) (?:yet )?(?:pass|succeed|compile|build|green|ok)|\\b(?:tidak|belum) (?:lulus|lolos|berhasil)|[未不没]通[过過]|不合格|通らな",
  '\\bfail(?:ed|s|ing)?(?=[.,;]|$)|❌|✗|✘',
);
const FAILED = pattern(
  '\\b(?:fail(?:ed|s|ing|ure)?|errored|crash(?:ed|es)|timed out|broken|gagal)\\b|^\\W{0,4}(?:errors?|red|ng)\\b|失敗|失败|报错|エラー(?!ハンド|処理)',
);
const PASSED = pattern(
  '\\b(?:pass(?:ed|es|ing)?|ok|green|clean(?:ly)?|succe(?:ss|ssful|ssfully|eded|eds)|lulus|lolos|berhasil|sukses|hijau|bersih)\\b',
  '成功|合格|通[过過]|パス|全[绿綠过過]|(?:全|すべて|テスト)緑|グリーン|正常|✅|✓|✔',
);
const EXPECTED = pattern(
  '\\b(?:should|must|will|expect(?:ed)?(?: to)?:?|harus) (?:\\w{1,12} ){0,2}(?:pass|succeed|fail|green|lulus)\\w{0,3}',
);
const EXIT_CODE =
  /(?:\bexit(?:ed|s)?(?: with)?(?:[ _]?(?:code|status))?|\brc|終了コード|退出码?)[ :=：`*]{0,4}(\d{1,3})\b/i;
const RATIO =
  /(?<![\d/])(\d{1,9}) ?(?:\/|of|out of) ?(\d{1,9})(?![\d/])(\W{0,3}(?:[a-z]{1,12} ){0,2}(?:pass|lulus|green|ok\b)|.{0,3}(?:通[过過]|成功))?/i;
const MENDED =
  /\b(?:now|then|after (?:the |a )?(?:fix|retry)\w{0,3},?|re-?run) (?:it |all )?pass|\bpass(?:ed|es) (?:now|after|on (?:retry|re-?run))/i;

/** What a check says of its result. Give it the words around the command, never the command. */
export function readOutcome(said: string): Outcome {
  // A tool prints its verdict first or last.
  const ends = said.length > 2000 ? `${said.slice(0, 1000)}\n${said.slice(-1000)}` : said;
  const text = ends.replace(EXPECTED, ' ').replace(NO_FAULTS, ' ok ').replace(SOME_SKIPPED, ' ').trim();
  const passed = firstAt(text, PASSED);
  const failed = Math.min(firstAt(text, FAILED), firstAt(text, SURELY_FAILED));
  const skipped = firstAt(text, SKIPPED);
  if (skipped < passed && (skipped < failed || /^(?:❌|✗)/.test(text))) return 'skipped';

  const exit = EXIT_CODE.exec(text)?.[1];
  if (exit && Number(exit) !== 0) return 'failed';
  if (MENDED.test(text)) return 'passed';
  if (firstAt(text, SURELY_FAILED) < Infinity) return 'failed';
  if (exit) return 'passed';
  const [, count, total, verdict] = RATIO.exec(text) ?? [];
  if (verdict && Number(count) < Number(total)) return 'failed';
  if (failed < passed) return 'failed';
  return passed < Infinity || (count !== undefined && count === total && count !== '0')
    ? 'passed'
    : 'unknown';
}

function firstAt(text: string, words: RegExp): number {
  const at = text.search(words);
  return at < 0 ? Infinity : at;
}
