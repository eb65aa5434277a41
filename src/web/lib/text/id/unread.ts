import type { Dictionary } from '../en/dictionary.ts';

export const unread: Dictionary['unread'] = {
  mark: 'Baru sejak terakhir Anda lihat',
  markAll: 'Tandai semua sudah dilihat',
  markedAll: 'Semua ditandai sudah dilihat',
};
