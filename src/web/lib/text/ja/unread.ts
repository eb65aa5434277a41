import type { Dictionary } from '../en/dictionary.ts';

export const unread: Dictionary['unread'] = {
  mark: '前回の確認以降に更新あり',
  markAll: 'すべて既読にする',
  markedAll: 'すべて既読にしました',
};
