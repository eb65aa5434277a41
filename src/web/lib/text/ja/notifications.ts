import type { Dictionary } from '../en/dictionary.ts';
import { counted } from './grammar.ts';

export const notifications: Dictionary['notifications'] = {
  label: 'デスクトップ通知',
  offer: '対応が必要になったら、デスクトップ通知でお知らせします。',
  turnOn: 'オンにする',
  decline: '通知しない',
  on: 'Tasukiをタブで開いている間、デスクトップ通知が届きます。',
  unavailable: {
    denied:
      'このサイトの通知はブラウザーでブロックされています。アドレスバー横のサイト設定で許可してください。',
    unsupported: 'この環境では通知を使えません。HTTPSまたはlocalhostが必要です。',
  },
  about: (task, title, from) => `${from ? `${from} · ` : ''}${task} ${title}`,
  many: (count) => `受信トレイに新着が${counted(count)}あります`,
};
