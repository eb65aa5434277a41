import type { Dictionary } from '../en/dictionary.ts';
import { counted, number } from './grammar.ts';

export const board: Dictionary['board'] = {
  title: 'ボード',
  view: '表示',
  views: { assignee: '担当者別', status: 'ステータス別' },
  gaps: (count) => `引き継ぎ漏れ ${counted(count)}`,
  waiting: (count) => `返信待ち ${counted(count)}`,
  overdue: (count) => `期限切れ ${counted(count)}`,

  filter: {
    open: '絞り込み',
    any: 'すべて',
    label: 'ラベル',
    chip: (field, value) => `${field}：${value}`,
    remove: (chip) => `絞り込み「${chip}」を解除`,
    clear: '絞り込みを解除',
    noMatch: '一致するタスクはありません',
    noOpenMatch: '一致する未完了のタスクはありません',
    noMatchHint: 'タイトル、説明、コメント、メモが検索の対象です。',
    closedMatches: (count) => `クローズ済みの${counted(count)}を表示`,
  },

  column: {
    noHolder: '担当者未定',
    add: (column) => `「${column}」にタスクを追加`,
    empty: 'タスクなし',
    noDrops: 'ここには移動できません',
    members: '渡す相手',
  },

  card: {
    move: (task) => `${task}を移動`,
    keys: '矢印キーでカード間を移動、Mで移動メニュー、Xで選択、Shiftと上下キーで並べ替えができます。',
    nextStep: '次のステップ：',
    review: '受け入れるか、差し戻してください',
    moreQuestions: (count) => `ほか${counted(count)}`,
    notPickedUp: (elapsed) => `着手待ち · ${elapsed}`,
    due: (day) => `期限 ${day}`,
    overdue: (day) => `期限切れ · ${day}`,
    notBefore: (day) => `${day}以降に開始`,
    blocked: ([first, ...rest]) => `${first}${rest.length ? `ほか${counted(rest.length)}` : ''}の完了待ち`,
    unmerged: ([first, ...rest]) => `${first}${rest.length ? `ほか${counted(rest.length)}` : ''}が未マージ`,
    verdict: {
      contradicted: (count) => `チェック${counted(count)}が記録と矛盾`,
      outdated: (count) => `チェック${counted(count)}が要再実行`,
      confirmed: (count) => `チェック${counted(count)}を確認済み`,
    },
    uncertain: (count) => `外部操作${counted(count)}が結果不明`,
    running: (elapsed) => `実行中 · ${elapsed}`,
    handingOff: (agent) => `${agent}が引き継ぎ中`,
    idle: {
      paused: 'エージェント一時停止中',
      no_runner: 'ランナーなし',
      no_repo: 'リポジトリを持つランナーなし',
      awaits_note: 'メモが届き次第開始',
      queued: '順番待ち',
      awaits_review: 'レビュー待ち',
      stopped: '停止済み',
      nothing_new: '新しい作業なし',
    },
    moreLabels: (count) => `+${number(count)}`,
  },

  warning: {
    missing: (holder) => `${holder}のメモがありません`,
    stale: (holder) => `${holder}のメモが古くなっています`,
    covered: (holder) => `${holder}のメモで引き継げます`,
    carried: 'メモは差分やコメントと一緒に引き継がれます。',
    noGap: (hasOne) => `${hasOne ? '新たな' : ''}引き継ぎ漏れは生じません`,
    loses: (receiver) => `${receiver ?? '次の担当者'}に差分とコメントは渡りますが、思考過程は渡りません。`,
    repair: 'メモは後から追加や依頼ができます。',
    withdraws: (count) => `クローズすると質問${counted(count)}が取り下げられ、元に戻せません`,
    withdrawsHint: '「元に戻す」でタスクは戻りますが、質問は戻りません。',
    staysWaiting: 'まだ返信待ちです',
    staysWaitingHint: '質問が解決すると、カードはこの列に移ります。',
  },

  menu: {
    passTo: '渡す相手',
    status: '移動先',
    order: '並べ替え',
    steps: { top: '一番上へ', up: '上へ', down: '下へ', bottom: '一番下へ' },
  },

  moved: {
    passed: (task, receiver) => (receiver ? `${task}を${receiver}に渡しました` : `${task}の担当を外しました`),
    withNote: (passed) => `${passed}（メモあり）`,
    missing: (passed, holder) => `${passed}（${holder}のメモなし）`,
    stale: (passed) => `${passed}（メモが古いままです）`,
    status: (task, status) => `${task}を「${status}」に移動しました`,
    withdrawn: (moved) => `${moved}。質問は取り下げられました`,
    stillWaiting: (moved) => `${moved}。引き続き返信待ちです`,
    top: (task) => `${task}を一番上に移動しました`,
    bottom: (task) => `${task}を一番下に移動しました`,
    above: (task, other) => `${task}を${other}の上に移動しました`,
    below: (task, other) => `${task}を${other}の下に移動しました`,
    undone: (task) => `${task}を元に戻しました`,
    failed: (task, why) => `${task}を移動できませんでした。${why}`,
  },

  newTask: {
    title: '新規タスク',
    titleHint: 'やることを入力',
    descriptionHint: 'エージェントが着手するのに必要な情報。Markdownが使えます。',
    more: '参照番号、リポジトリ、ブランチ',
    refHint: 'ORD-1042',
    create: 'タスクを作成',
    discard: '下書きを破棄',
    created: (task) => `${task}を作成しました`,
    open: '開く',
  },

  firstRun: {
    title: 'ボードの準備ができました',
    lead: 'タスクが別のエージェントに渡るとき、コードは残りますが思考過程は残りません。Tasukiは書かれたことを残し、書かれなかった箇所を知らせます。',
    sample: 'まずは試してみる',
    sampleHint: 'よいメモ、引き継ぎ漏れ、返信待ちの質問を含むタスクの例です。後からまとめて削除できます。',
    loadSample: 'サンプルを読み込む',
    members: 'エージェントを追加する',
    membersHint:
      'それぞれに列ができます。ランタイムとモデルを登録すると、担当交代で何が失われるかが分かります。',
    addMembers: 'メンバーを開く',
    task: '最初のタスクを書く',
    taskHint:
      '書いたらエージェントの列へドラッグします。エージェントのメモを代理で貼り付けることもできます。',
    createTask: 'タスクを作成',
  },

  sample: {
    mark: 'サンプルボード',
    remove: 'サンプルを削除',
    removeHint: 'サンプルのタスクを、書き込んだ内容ごと削除します。自分で作ったタスクは残ります。',
    removed: 'サンプルを削除しました',
    added: 'サンプルボードを読み込みました',
  },
};
