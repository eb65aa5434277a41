import type { FieldName } from '../fields.ts';
import { anyOf } from '../inline.ts';

/**
 * The last resort, for headings alone: real titles are too varied to list, but most keep their field's
 * own word. Written as in `heading-table.ts`, in order of precedence.
 */
export const KEYWORDS: [FieldName, string][] = [
  [
    'openQuestions',
    '\\b(?:questions?|unanswered|unknowns|unclear|uncertain(?:ties)?|ambiguities)\\b|^(?:tbd|tbc|your call|to be confirmed|still open|things to ask.*|(?:needs|awaiting) (?:confirmation|approval|feedback|sign ?off)|(?:input|feedback|confirmation) needed|(?:isu|hal|masih|poin) terbuka)$|確認が必要|^検討(?:事項|中)|^保留|[待需](?:确认|確認|釐清)|^未定|\\b(?:pertanyaan|belum (?:jelas|pasti|terjawab))\\b|質問$|疑問|不明点|論点|疑问|待定|待决|待決|不确定|存疑|悬而未',
  ],
  [
    'triedFailed',
    '\\battempts\\b|\\b(?:experiments? log|attempted|blind alleys|wrong turns|did not help|didnt help|dicoba)\\b|^試行|尝试|嘗試|证伪|再试|失败教训|\\b(?:rejected|abandoned|discarded)\\b|\\bpercobaan\\b|\\bditolak\\b|却下|失敗(?:例|記録|した)|否决|放弃',
  ],
  [
    'nextStep',
    '\\bnext\\b(?! (?:js|auth|actor|owner|holder|reviewer|config|\\d))|\\b(?:berikutnya|selanjutnya)\\b|\\bfollow ?ups\\b|^次(?:[のに回]|セッション)|^今後|^下[一次个個]|^(?:后续|後續)',
  ],
  // An order of work, or a call to act, that does not say "next".
  [
    'nextStep',
    anyOf(
      '^(?:do (?:this|these|now|first)|what (?:to|you should) do|now do|where to go|going forward|(?:the )?(?:path|way) forward|continue with|(?:if|when) you pick this up|upcoming$|priorities$|to (?:go live|finish|ship|continue)|(?:continue|resume|pick up) (?:from )?here|(?:user |human |owner )?actions? (?:plan|required|needed)|your (?:first )?(?:task|job))\\b|^(?:immediate|first|top) (?:tasks?|todos?|steps?|work|priorit)|^(?:recommended|suggested) (?:\\w+ )?(?:order|sequence|actions?|continuation|plan)|^order of work',
      '\\b(?:urutan (?:kerja|pengerjaan|eksekusi|prioritas)|(?:mau|ingin|untuk|titik) (?:lanjut|melanjutkan)|dilanjutkan|(?:harus|perlu|wajib) (?:segera )?(?:dilakukan|dikerjakan)|langkah pertama|tindak lanjut)\\b|^(?:lanjut|lanjutkan|lanjutan|kerjakan|saran langkah|(?:aksi|tindakan) segera|prioritas$)\\b',
      '^(?:まず|すぐ|今すぐ|直近で?)?やる(?:べき)?こと|最優先(?:タスク|事項|$)|作業順|^(?:直近の|優先|推奨)(?:タスク|アクション|事項)|^続き|^再開(?:ポイント|地点)',
      '(?:执行|推进|工作)顺序|^(?:立即|马上|优先|首先|现在)(?:要|该|需要)?(?:做|执行|处理|行动)|^(?:优先事项|建议行动|近期计划)|(?:会话|接手后?)的?第一步|需要继续|^继续推进|从这里继续',
    ),
  ],
  [
    'assumptions',
    '\\bassum(?:ption|ed|ing|es)\\b|\\b(?:premises|on trust|working hypothes[ei]s|asumsi|diasumsikan|anggapan)\\b|[の的]前提$|^(?:前提と|想定し)|仮定|仮置き|假设|假設',
  ],
  [
    'decisions',
    '\\b(?:decision|decided|agreed|settled|rationale|choices|judge?ment calls|calls (?:i|we) made|why (?:i|we) (?:did|chose))\\b|^locked$|^(?:pilihan|alasan) desain|(?:設計の?|採用|设计)理由|^用户已确认|\\b(?:keputusan|diputuskan|disepakati)\\b|決定|確定|合意|判断|决策|決策|决定|拍板|共识',
  ],
];

/** With one of these, a title is about the next reader or about something else, whatever its keyword. */
export const NOT_BY_KEYWORD: string[] = [
  '\\b(?:do not do|dont do|notes?|context|prompts?|tips?|read|reading|know|warnings?|gotchas|advice|instructions|message|resume(?! (?:from )?here)|start|startup|setup|environment|references?|rules?|fix|fixed|bugs?|feature|page|screen|api|engine|flow)\\b',
  '\\b(?:catatan|konteks|peringatan|baca|dibaca|pesan|aturan|panduan|diperhatikan|diketahui|diingat|jangan)\\b',
  '注意|メモ|申し送り|プロンプト|読|再開(?!ポイント|地点)|基準|手順|開始|向け|機能|修正',
  '提示|读|须知|背景|恢复|启动|第一句|功能|修复',
];
