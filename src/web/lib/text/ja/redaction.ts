import type { Dictionary } from '../en/dictionary.ts';

export const redaction: Dictionary['redaction'] = {
  action: '墨消し…',
  actionOn: {
    comment: 'このコメントを墨消し…',
    note: 'このメモを墨消し…',
    question: 'この質問を墨消し…',
    answer: 'この回答を墨消し…',
    description: '説明を墨消し…',
    output: 'この実行の出力を墨消し…',
  },
  title: 'シークレットを墨消し',
  lead: '該当箇所は、誰がいつ消したかを示す印に置き換わります。',
  scope: '消す範囲',
  part: 'シークレットのみ',
  partHint: 'このタスクのすべての箇所から消えます。',
  secret: 'シークレット',
  secretHint: '書かれているとおりに貼り付けてください',
  whole: {
    comment: 'コメント全体',
    note: 'メモ全体',
    question: '質問全体',
    answer: '回答全体',
    description: '説明全体',
    output: 'この実行の全コマンドの出力',
  },
  wholeHint: 'このタスクの別の箇所にあるシークレットは残ります。',
  final: 'この操作は元に戻せません。',
  rotate: 'すでに人やエージェントが読んだ可能性があります。シークレットは必ず再発行してください。',
  confirm: '墨消しする',
  done: '墨消ししました。シークレットの再発行もお忘れなく。',
  event: (by) => `${by}がこのタスクのテキストを墨消ししました。`,
};
