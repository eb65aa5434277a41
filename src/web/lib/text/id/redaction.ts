import type { Dictionary } from '../en/dictionary.ts';

export const redaction: Dictionary['redaction'] = {
  action: 'Sensor…',
  actionOn: {
    comment: 'Sensor komentar ini…',
    note: 'Sensor catatan ini…',
    question: 'Sensor pertanyaan ini…',
    answer: 'Sensor jawaban ini…',
    description: 'Sensor deskripsi…',
    output: 'Sensor keluaran eksekusi ini…',
  },
  title: 'Sensor rahasia',
  lead: 'Teksnya diganti penanda yang menyebut siapa yang menghapusnya dan kapan.',
  scope: 'Yang dihapus',
  part: 'Rahasianya saja',
  partHint: 'Dihapus dari semua tempat di tugas ini.',
  secret: 'Rahasia',
  secretHint: 'Tempel persis seperti yang tertulis',
  whole: {
    comment: 'Seluruh komentar',
    note: 'Seluruh catatan',
    question: 'Seluruh pertanyaan',
    answer: 'Seluruh jawaban',
    description: 'Seluruh deskripsi',
    output: 'Keluaran semua perintah dalam eksekusi ini',
  },
  wholeHint: 'Jika rahasia itu juga ada di bagian lain tugas ini, di sana tidak ikut terhapus.',
  final: 'Tindakan ini tidak bisa diurungkan.',
  rotate: 'Tetap ganti rahasianya: mungkin sudah terbaca oleh orang atau agen.',
  confirm: 'Sensor',
  done: 'Sudah disensor. Jangan lupa mengganti rahasianya.',
  event: (by) => `${by} menyensor teks di tugas ini.`,
};
