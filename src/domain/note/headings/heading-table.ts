import type { FieldName } from '../fields.ts';

/**
 * Patterns are matched against a title in lower case, with no punctuation, and with no spaces inside
 * Japanese or Chinese. Each list runs English, Indonesian, Japanese, Chinese.
 */
export interface HeadingPatterns {
  /** Whole titles that name the field wherever they stand. */
  names: string[];
  /** Whole titles that inside another field are more likely a part of an item: "Decision", "Testing". */
  weak: string[];
  /** Parts of longer titles. Only a real heading is read by these, never a line that ends in a colon. */
  hints: string[];
}

const CHANGED =
  '(?:touched|changed|modified|created|added|edited|updated|deleted|removed|written|overwritten|affected|renamed|new|produced|delivered)';
const DIUBAH =
  '(?:di ?(?:ubah|buat|tambah|tambahkan|hapus|update|perbarui|modifikasi|edit|sentuh)|berubah|baru|terdampak|tersentuh)';
const HENKO = '(?:変更|作成|修正|追加|編集|更新|削除|新規|触っ|変え|作っ)';
const XIUGAI =
  '(?:修改|改动|改動|变更|變更|变动|異動|更改|新增|新建|创建|建立|删除|刪除|更新|已改|改过|改了|动过|涉及|触及|产出)';
const WENJIAN = '(?:文件|檔案)';
const RAN =
  '(?:run|ran|performed|done|executed|completed|results?|status|evidence|summary|log|record|state|output|passing)';

/** In order of precedence: "Open decisions" are questions, and "Failed tests" are no dead ends. */
export const HEADING_TABLE: Record<FieldName, HeadingPatterns> = {
  openQuestions: {
    names: [
      '(?:open|unresolved|outstanding|pending|remaining|unanswered|blocking|deferred) (?:\\w+ )?(?:questions?|decisions?)',
      'questions|decisions? (?:needed|required|pending|to make|to be made)|needs? (?:a |human |user |your )?(?:decision|input|clarification)',
      'pertanyaan(?: terbuka| tertunda| belum terjawab)?|keputusan (?:terbuka|tertunda|dibutuhkan|diperlukan)|(?:perlu|butuh|menunggu|belum) (?:keputusan|diputuskan|konfirmasi|dikonfirmasi)',
      '(?:未解決|未決|未確定|未回答|保留中?|オープン)[のな]?(?:質問|疑問点?|事項|論点|判断|クエスチョン)|要確認事項|要判断(?:事項)?|(?:判断|確認|回答)待ち(?:事項)?|質問事項|確認したいこと|疑問点',
      '(?:开放性?|開放|未决|未決|待决|待決|待定|悬而未决|待确认|待確認|待澄清|待讨论|待决策|待决定|待回答)的?(?:问题|問題|事项|事項|决策|项|点)|待确认|待確認|待决策?|待决定|待澄清|待拍板|(?:等待?|待|需要?)(?:用户|用戶|使用者|你|人工)(?:决定|決定|确认|確認|决策|拍板|回答)',
    ],
    weak: [
      'question|unknowns|unresolved|undecided|open points|to decide',
      '質問|未解決|未決|要確認|確認事項|論点',
      '疑问|疑問',
    ],
    hints: [
      '^未解決の(?:問題|課題|点)$|^未解[决決]的?(?:问题|問題)$|^(?:open|unresolved) points?$',
      '\\b(?:open|unresolved|outstanding|pending|unanswered) (?:\\w+ ){0,2}(?:questions?|decisions?)\\b',
      '\\bquestions (?:for|to|still|that|remaining|awaiting|needing)\\b|^\\w+ questions$',
      '\\bdecisions? (?:\\w+ ){0,3}(?:needed|required|pending|open|awaiting|waiting|owed|to make|to be made|to take)\\b|^decisions? for (?:the )?(?:user|owner|human|you)',
      '\\b(?:needs?|needing|awaiting|waiting (?:on|for)|requires?) (?:\\w+ ){0,3}(?:decisions?|answers?|input)\\b|\\bto (?:decide|be decided)\\b',
      '^pertanyaan|keputusan.*(?:menunggu|belum|dibutuhkan|diperlukan|perlu|terbuka|tertunda)|(?:perlu|belum|menunggu|butuh|harus) (?:diputuskan|keputusan|dikonfirmasi)',
      '(?:判断|確認|回答|決定)待ち|への(?:質問|確認)(?:事項)?$|未決|要判断|判断が必要|決めるべき|決めてほしい|未解決の(?:質問|疑問|論点)',
      '(?:待|等|需).{0,6}(?:决定|決定|决策|決策|拍板|裁决)|(?:待|等|需要?).{1,6}(?:确认|確認)|^待(?:确认|確認)|未决|开放问题',
      '^(?:awaiting|waiting (?:on|for)) (?:the )?(?:user|owner|human|you)$|\\bundecided\\b|\\bnot (?:yet )?decided\\b|\\bto (?:confirm|clarify|ask) (?:with )?(?:the )?(?:user|owner|client)|^clarifications?\\b|^(?:open )?decision points',
      '\\b(?:perlu|butuh|menunggu) (?:konfirmasi|jawaban|persetujuan|klarifikasi)|^keputusan .*(?:berikutnya|selanjutnya)',
      '(?:ユーザー?|オーナー|本人)[にへ].{0,4}(?:確認|聞|相談)|要検討|要相談|相談(?:したい|事項)|未確定|決まっていない',
      '待定(?:事|问|項|项)|[尚还]未(?:决定|确定)|待(?:讨论|澄清|回答)|需要?.{0,4}(?:澄清|回答)',
    ],
  },
  triedFailed: {
    names: [
      'tried (?:and |but |that )?(?:failed|rejected|abandoned|didnt work|did not work)|dead ?ends?|ruled out|what failed|negative results',
      '(?:failed|attempted|rejected|abandoned|discarded|unsuccessful|tried) (?:approach(?:es)?|attempts?|experiments?|ideas|solutions?|fixes|alternatives|options|paths|hypotheses|strategies)',
      '(?:approaches|things|attempts|ideas|solutions|alternatives) (?:(?:i|we|that|already) )?(?:tried|attempted|failed|rejected|didnt work|did not work)',
      'what (?:didnt|did not|doesnt|does not|hasnt|has not) work(?:ed)?|(?:didnt|did not) work|what (?:i|we|was|has been|weve|ive|we have) (?:already )?tried|already tried',
      '(?:sudah |telah )?dicoba (?:dan |tapi |tetapi |namun )?gagal|(?:pendekatan|percobaan|cara|upaya) (?:gagal|tidak berhasil|ditolak)|jalan buntu|(?:apa )?(?:sudah dicoba|tidak berhasil)',
      '(?:上手|うま)く[い行]かなかった(?:こと|方法|アプローチ|点)?|(?:試して)?(?:失敗した|ダメだった|だめだった|駄目だった)(?:こと|アプローチ|方法|試み|案)|試したこと|(?:却下|不採用|ボツ)(?:した|にした)?案',
      '(?:[尝嘗]?[试試][过過][但且]?)?(?:失败|失敗|无效|放弃|否决|排除)的?(?:路|方向|方案|方法|尝试|嘗試|做法|路径|路线)|[尝嘗]?[试試][过過][但且]?(?:失败|失敗)的?|死胡同|死路|走过的弯路|[尝嘗]?[试試][过過]的(?:方案|方法)',
    ],
    weak: [
      'tried|failed|attempts|attempted|rejected|(?:do not|dont) (?:retry|repeat|redo|try)(?: these| this| again)*|alternatives considered',
      'gagal',
      '失敗|試行錯誤',
      '失败|弯路|已尝试|已排除',
    ],
    hints: [
      '\\bdead ?ends?\\b|\\bruled out\\b|\\b(?:didnt|did not) work\\b|\\btried\\b|^what failed|\\b(?:approaches|attempts|things|experiments) that failed',
      '\\b(?:failed|rejected|abandoned|attempted|discarded) (?:\\w+ ){0,2}(?:approach(?:es)?|attempts|experiments|ideas|alternatives)\\b',
      '(?:sudah|pernah|telah) dicoba|dicoba.*gagal|(?:pendekatan|percobaan).*gagal|jalan buntu',
      '試し[たて]|[い行]かなかった|(?:ダメ|だめ|駄目)だった|失敗した(?:こと|アプローチ|方法)|却下した|採用しなかった|効果がなかった',
      '[试試][过過]|(?:失败|失敗|无效|放弃|否决|排除)的?(?:方案|方法|尝试|路|方向)|走不通|行不通|弯路',
      '\\b(?:approaches|things|ideas|fixes) that (?:dont|do not|wont) work|\\bnot to (?:retry|try)\\b|\\bfalse (?:starts|leads)\\b|^(?:previous|prior|earlier) attempts|\\b(?:failed|reverted|disproven|disproved|eliminated|refuted|falsified|rejected) (?:\\w+ )?(?:hypothes[ei]s|theories|experiments|fixes|options|designs)\\b|\\bconsidered (?:and|but) rejected',
      '\\b(?:yang|opsi|alternatif) (?:tidak berhasil|ditolak)',
      '効かなかった|(?:捨て|見送っ|やめ)た(?:案|選択肢|方|こと|もの|アプローチ)|不採用|失敗した(?:試|対策|実験)',
      '^已[尝嘗][试試]|失[败敗](?:记录|紀錄|经验)|未奏效|什么没用|(?:排除|证伪|推翻)的?假设',
    ],
  },
  filesTouched: {
    names: [
      `(?:files?|paths) (?:(?:i|we|that were) )?${CHANGED}(?: (?:or |and )?${CHANGED})*|(?:${CHANGED} (?:or |and )?)+(?:files?|paths)|file changes|files in (?:flight|progress)`,
      `(?:daftar )?(?:file|berkas|artefak|file file) (?:sudah |telah )?${DIUBAH}(?: (?:dan |atau )?${DIUBAH})*|perubahan (?:file|berkas)`,
      `${HENKO}+(?:した|された|た|済み|済|中)?の?ファイル|ファイルの?変更`,
      `已?${XIUGAI}+[过過]?的?${WENJIAN}|${WENJIAN}${XIUGAI}(?:记录)?`,
    ],
    weak: [],
    hints: [
      `\\bfiles? (?:\\w+ ){0,2}${CHANGED}\\b|\\b${CHANGED} (?:\\w+ ){0,2}files\\b|\\bfile change`,
      `\\b(?:file|berkas|artefak) (?:\\w+ ){0,2}${DIUBAH}\\b`,
      `${HENKO}.{0,8}ファイル(?:一覧|リスト)?$`,
      `${XIUGAI}.{0,6}${WENJIAN}(?:清单|列表|清單|一览|汇总)?$|${WENJIAN}${XIUGAI}`,
    ],
  },
  checksRun: {
    names: [
      `(?:checks?|tests?|testing|verifications?|validations?|commands|qa|gates?|build|ci) (?:(?:i|we|already) )?${RAN}|(?:skipped|executed) (?:checks|tests)|(?:checks|tests) (?:not run|skipped|passed)`,
      '(?:verification|validation|tests?|testing) (?:commands?|steps|methods?) (?:and |with )?(?:results?|outcomes?|output)|(?:perintah|cara|langkah) (?:verifikasi|pengujian|uji) (?:dan )?hasil(?:nya)?',
      '(?:検証|テスト|確認)の?(?:コマンド|方法|手順|内容)(?:と|および)?結果|(?:验证|驗證|测试|測試)(?:命令|指令|方式|方法|步骤)[与與和及]?[结結]果',
      'what (?:i|we|was) (?:verified|tested|ran|checked)|how (?:it|this) was (?:verified|tested)',
      '(?:status|hasil|bukti) (?:verifikasi|validasi|pengujian|uji|tes|test|testing|pemeriksaan|build)|(?:verifikasi|validasi|pengujian|pemeriksaan|perintah|tes|test) (?:sudah |telah )?(?:dijalankan|dilakukan)',
      '(?:テスト|検証|動作確認|確認|チェック|ビルド)の?(?:実行)?(?:結果|状況|状態|記録)|(?:実行|実施)(?:した|済み)の?(?:コマンド|テスト|検証|チェック|確認)',
      '(?:测试|測試|验证|驗證|检查|檢查|校验|验收|构建|自测)(?:结果|結果|状态|狀態|情况|记录|紀錄|证据)|已(?:运行|执行|執行|跑|做)的?(?:测试|命令|检查|验证)',
    ],
    weak: [
      '(?:test|testing|verification|validation) notes|evidence|checks?|tests?|testing|verifications?|validations?|verified|validated|tested|not run|not tested|(?:quality )?gates|test suite',
      'verifikasi|validasi|pengujian|pemeriksaan|tes|(?:sudah )?(?:diverifikasi|terverifikasi|diuji)',
      'テスト|検証|動作確認|(?:検証|確認|動作確認)済み?(?:のこと|事項)?|検証内容',
      '测试|測試|验证|驗證|检查|自测|已(?:验证|驗證)(?:内容|项)?',
      'not (?:yet )?verified|whats (?:been )?(?:verified|tested)|what (?:has been|is) (?:verified|tested)|verified working',
      'belum (?:diverifikasi|diuji)',
      '未(?:検証|確認)(?:のこと|事項)?|実機(?:確認|検証)|未(?:验证|驗證)|(?:验证|驗證)(?:结论|結論)',
    ],
    hints: [
      `\\b(?:checks|tests?|testing|verification|validation|commands) ${RAN}\\b`,
      '^(?:verification|validation|tests|checks|verified) (?:at|on|so far|already|after|before handoff|from|for this|of this|in this|that)\\b',
      '^(?:local|manual|automated|live|browser|recent|fresh|runtime) (?:verification|validation|checks)$',
      '(?:status|hasil) (?:verifikasi|validasi|pengujian|test|build)',
      '(?:テスト|検証|動作確認)の?(?:結果|状況)|検証済み|動作確認$',
      '(?:测试|測試|验证|驗證)(?:结果|結果|状态|狀態|情况|记录|证据)|^已.{0,4}(?:验证|驗證)|^(?:本地|实际|自动化?)验证$',
    ],
  },
  nextStep: {
    names: [
      '(?:(?:immediate|recommended|suggested|exact|concrete|proposed|possible|likely|very|single|best|first|planned|remaining|logical|safe) ){0,3}next (?:(?:immediate|recommended|suggested|concrete|best|safe|exact|logical|session) )?(?:steps?|actions?|tasks?|moves?|work|priorit(?:y|ies)|up|todos?|slice)',
      'next|up next|do (?:this|these) first|whats next|what is next|what comes next|(?:what )?to do next|do (?:this )?next|(?:immediate|recommended|suggested) next',
      '(?:(?:rekomendasi|saran) )?(?:langkah|tindakan|tugas|aksi|pekerjaan|rencana|prioritas)(?: langkah)? (?:berikutnya|selanjutnya|lanjutan|berikut)|(?:perlu|harus) dilanjutkan|lanjutkan|selanjutnya|berikutnya',
      '次回?の(?:ステップ|アクション|作業|タスク|[一1]手|[一1]歩|予定)|次回?[にはの]?(?:やる|する|行う|す)(?:べき)?こと|ネクスト(?:アクション|ステップ)|次アクション',
      '(?:建议|建議|推荐)?的?下一?步的?(?:计划|計畫|計劃|行动|行動|工作|建议|建議|任务|动作|操作|待办)?|下一个?(?:动作|動作|行动|任务)|(?:后续|後續|接续|接續)(?:步骤|步驟|行动)|接下[来來](?:要?做的?(?:事|什么)?)?',
    ],
    weak: [
      'next session|for next session|next time|action items|immediate actions?|first actions?',
      'tindak lanjut',
      '次回|次',
      '后续计划|後續計畫|后续工作',
      '(?:suggested |recommended )?follow ?ups?|immediate priorit(?:y|ies)|next (?:milestone|phase|objective|goal|batch|focus|target|deliverable|item)s?',
      '(?:tahap|fase|target|fokus) (?:berikutnya|selanjutnya)',
      '今後の(?:予定|タスク|作業|対応|ステップ|進め方)',
      '(?:后续|後續)(?:建议|建議|任务|任務|处理|處理)|下一?个?(?:阶段|階段)',
    ],
    hints: [
      '\\bnext (?!js )(?:\\w+ ){0,2}(?:steps?|actions?|tasks?|priorit(?:y|ies)|moves?)\\b|\\b(?<!not |dont )(?:do|build|try|tackle|work on|happens?|comes?) next\\b|^whats next|^next up\\b',
      '^(?:what )?(?:the )?next (?:session|agent) (?:should|must|needs to) (?:do|start|pick)|^(?:todo|tasks|priorities|plan|goals?|focus) for (?:the )?next session',
      '(?:langkah|tindakan|tugas|prioritas|rencana|dikerjakan|dilakukan) (?:\\w+ ){0,2}(?:berikutnya|selanjutnya)|(?:perlu|harus) dilanjutkan',
      '^次.{0,12}(?:やる|すべき|すること|着手|タスク|作業|アクション|ステップ|TODO|todo)|次のステップ|次にやる',
      '下一步|^接下[来來]|^下一?[次个個轮].{0,10}(?:任务|要做|计划|待办|继续|优先|该做)',
      '^what (?:you |we )?(?:needs?|have|has) to (?:do|happen)|^what to do (?:now|first)|^first things? to do|^(?:where to )?pick up(?: here)?$|^next (?:session|agent) (?:should|must|plan|focus|goals?)$|\\bfollow ?up (?:required|needed|actions|steps|tasks)|^(?:exact |recommended |suggested )?next (?!js )(?:commands?|(?:\\w+ ){1,2}(?:work|slice|order))$',
      '^(?:lanjut|lanjutkan|mulai) dari(?: sini)?$|^(?:perintah|agenda|tujuan|target|fokus|todo|lanjutan) (?:untuk |di )?sesi (?:berikutnya|selanjutnya)',
      '次の(?:一手|アクション|作業|タスク)|^これからやる|^次.{0,8}(?:優先|候補)|着手順|^次.{0,6}(?:再開順|やる順|予定)|最初にやる',
      '(?:后续|後續)(?:步骤|步驟)|第一件事',
    ],
  },
  assumptions: {
    names: [
      '(?:(?:active|working|unverified|open|implicit|explicit) )?assumptions(?: made| taken)?',
      'asumsi(?: aktif| dipakai| digunakan| kerja)?',
      '仮定(?:事項)?|前提事項|(?:置いた|未検証の)(?:前提|仮定)',
      '(?:前提|未验证的?|工作)?(?:假设|假設|假定)(?:条件)?',
    ],
    weak: ['assumption|assumed|assuming', '前提(?:条件)?|想定'],
    hints: ['\\bassumptions\\b', '^asumsi\\b', '(?:假设|假設|仮定)$', '^what (?:i|we) assumed'],
  },
  decisions: {
    names: [
      '(?:(?:design|technical|architecture|architectural|implementation|product|locked|settled|confirmed|recent|user|owner) )?decisions(?: made| taken| locked| log| so far)?|decision log|design choices|choices made',
      'keputusan(?: desain| teknis| arsitektur)?(?: (?:sudah |telah )?(?:diambil|dibuat|disepakati|dikunci|final))?',
      '(?:設計|技術)?(?:上の|的な?)?(?:決定事項|意思決定)|(?:設計|技術)(?:上の|的な?)?(?:判断|決定)|決めたこと|決まったこと|決定したこと|確定事項|判断事項',
      '(?:已做出?的?|已定|已确[定认]的?|做出的)?(?:设计|設計|技术|技術|架构|架構)?(?:决策|決策)(?:记录|紀錄)?|(?:已做出?的?|已定|已确[定认]的?|设计|技术)(?:决定|決定)',
    ],
    weak: [
      '(?:design |architecture )?decision|decided|choices',
      '決定|判断',
      '决定',
      'trade ?offs(?: made)?|settled|agreed',
      'kesepakatan',
      '(?:設計)?方針',
      '(?:设计)?取舍|技术选型',
    ],
    hints: [
      '\\bdecisions\\b|^decision \\d|\\bwe decided\\b|^(?:already|what was) decided',
      '^keputusan\\b',
      '決定事項|(?:設計|技術).{0,3}(?:判断|決定)|意思決定|決めたこと|(?:した|済みの?)(?:判断|決定|方針)',
      '(?:决策|決策|决定)(?:记录|摘要|回顾)?$|^(?:用户|负责人)?已(?:定|拍板|决定)',
      '^decision (?:record|summary|history|register|notes)|\\b(?:locked(?: in)?|design|technical|architectural) choices\\b|^what (?:we|was) agreed|^agreed with|\\brulings\\b',
      '\\b(?:catatan|log|riwayat|ringkasan) keputusan|\\b(?:sudah|telah) (?:diputuskan|disepakati)',
      '(?:決め|決まっ|確定し|合意し)た.{0,4}(?:方針|仕様|内容|事項|ルール)|確定(?:方針|仕様)|合意事項|(?:判断|決定)(?:メモ|ログ|記録)|技術的?な?選[択定]',
      '^已(?:确[认定]|確[認定]|达成)的?(?:方案|事项|事項|共识|方向)',
    ],
  },
};

/** Words that qualify a title without changing its field. */
export const FILLERS = [
  '\\b(?:(?:in |from |for |during |of )?(?:this|the last|the current) (?:session|pass|round|turn|task|run|branch|change|phase|pr|slice)|so far|today|key|important|major|main|critical|notable|current|latest|last|final|my|our|the|all|list of)\\b',
  '\\b(?:yang|penting|utama|kunci|(?:di |pada )?sesi ini|saat ini|terakhir|terbaru)\\b',
  '^(?:今回|本日|今日|[本今]セッション|このセッション|現在|最新|直近)[ので]?|重要な?|主な|主要な?|最終|一覧$|リスト$',
  '^(?:本次会话|本次|本轮|本輪|这次|当前|當前|目前|最近|最终|今日)的?|关键|關鍵|核心|清单$|清單$|列表$',
];

/** Qualifiers that tell a reader nothing that the card does not. */
export const STOCK_QUALIFIERS = [
  '(?:do not|dont) (?:repeat|retry|try|redo|relitigate)(?: these| this| them| again)?|(?:in )?(?:priority )?order|ordered|prioriti[sz]ed|if any|unconfirmed(?: if needed)?|(?:and|with) (?:why|reasons|rationale)|\\d+(?: files?)?',
  '最|順序|優先順|優先度順|按优先级(?:排序)?',
];
