import type { Dictionary } from '../en/dictionary.ts';
import { counted } from './grammar.ts';

export const notifications: Dictionary['notifications'] = {
  label: 'Notifikasi desktop',
  offer: 'Dapatkan notifikasi desktop saat ada yang perlu Anda tangani.',
  turnOn: 'Aktifkan',
  decline: 'Tidak usah',
  on: 'Notifikasi desktop aktif selama Tasuki terbuka di salah satu tab.',
  unavailable: {
    denied: 'Browser memblokir notifikasi dari situs ini. Izinkan lewat setelan situs, di samping alamat.',
    unsupported: 'Notifikasi tidak tersedia di sini. Diperlukan HTTPS atau localhost.',
  },
  about: (task, title, from) => `${from ? `${from} · ` : ''}${task} ${title}`,
  many: (count) => `${counted(count, 'item baru')} di Kotak Masuk Anda`,
};
