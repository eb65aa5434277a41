import type { FieldName } from '../fields.ts';

/**
 * The last resort, for headings alone: real titles are too varied to list, but most keep their field's
 * own word. Written as in `heading-table.ts`, in order of precedence.
 */
export const KEYWORDS: [FieldName, string][] = [
  ['openQuestions', '\\bquestions?\\b|\\bunanswered\\b|\\bpertanyaan\\b|質問$|疑問|疑问|待定|待决|待決'],
  [
    'triedFailed',
    '\\battempts\\b|\\b(?:rejected|abandoned|discarded)\\b|\\bpercobaan\\b|\\bditolak\\b|却下|失敗(?:例|記録|した)|否决|放弃',
  ],
  [
    'nextStep',
    '\\bnext\\b(?! (?:js|auth|actor|owner|holder|reviewer|config|\\d))|\\b(?:berikutnya|selanjutnya)\\b|\\bfollow ?ups\\b|^次(?:[のに回]|セッション)|^今後|^下[一次个個]|^(?:后续|後續)',
  ],
  ['assumptions', '\\bassum(?:ption|ed)\\b|\\basumsi\\b|仮定|假设|假設'],
  [
    'decisions',
    '\\b(?:decision|decided|agreed)\\b|\\b(?:keputusan|diputuskan|disepakati)\\b|決定|合意|判断|决策|決策|决定|拍板|共识',
  ],
];

/** With one of these, a title is about the next reader or about something else, whatever its keyword. */
export const NOT_BY_KEYWORD: string[] = [
  '\\b(?:notes?|context|prompts?|tips?|read|reading|know|warnings?|gotchas|advice|instructions|message|resume|start|startup|setup|environment|references?|rules?|fix|fixed|bugs?|feature|page|screen|api|engine|flow)\\b',
  '\\b(?:catatan|konteks|peringatan|baca|dibaca|pesan)\\b',
  '注意|メモ|申し送り|プロンプト|読|再開|基準|手順|開始|向け|機能|修正',
  '提示|读|须知|背景|恢复|启动|第一句|功能|修复',
];
