import type { Meaning } from '../headings/read-title.ts';
import { anyOf } from '../inline.ts';
import { type Entry, textOf } from './entry.ts';
import { readOutcome } from './outcome.ts';
import { leadingPath } from './path.ts';

const INSTRUCTION = new RegExp(
  anyOf(
    '^\\W{0,4}(?:run|open|start|verify|confirm|ensure|use|to (?:run|verify|test|check)|jalankan|buka|pastikan)\\b|\\b(?:should|expect|expected|you can|harus|seharusnya)\\b',
    'はず|ください|すること|確認する|実行する|期待|期望|预期|应该|应当|^运行|^打开',
  ),
  'i',
);

/** Some titles leave it to their items: "Testing" may tell how to test, and "Changes" may name no file. */
export function belongsToField(
  title: string,
  meaning: Meaning & { kind: 'field' },
  entries: Entry[],
): boolean {
  if (meaning.match === 'paths') {
    const paths = entries.filter(({ head, cells }) =>
      (cells ?? [{ text: head }]).some(({ text }) => leadingPath(text)),
    );
    return paths.length * 2 > entries.length;
  }
  if (meaning.field !== 'checksRun' || meaning.match === 'sure') return true;
  const texts = entries.map(textOf);
  const instructions = texts.filter((text) => INSTRUCTION.test(text));
  if (texts.some((text) => !INSTRUCTION.test(text) && readOutcome(text) !== 'unknown')) return true;
  if (instructions.length * 2 >= texts.length)
    return instructions.some((text) => /\bpassed\b/i.test(text) && !/should|expect/i.test(text));
  return (
    !/test(?!ed)|テスト|测试|測試|pengujian/i.test(title) || /\b(?:run|ran|results?|status)\b/i.test(title)
  );
}
