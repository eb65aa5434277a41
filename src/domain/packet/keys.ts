/** Each English name with its other spellings. Case, spaces, dashes and underscores are ignored. */
const PACKET_KEYS = {
  version: ['versi', 'schema_version', 'packet_version'],
  task_id: ['id_tugas'],
  reference: ['referensi'],
  next_owner: ['pemilik_berikutnya'],
  queue: ['antrean', 'antrian'],
  goal: ['tujuan'],
  state: ['status'],
  updated_at: ['terakhir_diperbarui', 'last_updated', 'updated'],
  deadline: ['batas_waktu'],
  verified_facts: ['fakta_terverifikasi'],
  steps: ['langkah'],
  completed_steps: ['langkah_selesai', 'steps_done', 'steps_completed', 'steps_reported_done'],
  do_not: ['belum_dilakukan', 'dont', 'jangan'],
  recommendations: ['rekomendasi', 'recommendation'],
  artifacts: ['artefak', 'artefacts'],
  blockers: ['hambatan', 'blocker'],
  risks: ['risiko', 'resiko', 'risk'],
  authority: ['kewenangan'],
  next_steps: [
    'langkah_berikutnya',
    'langkah_selanjutnya',
    'next_step',
    'next_action',
    'next_actions',
    'next',
  ],
  approval_required: ['persetujuan_diperlukan', 'requires_approval'],
};

const ENTRY_KEYS = {
  text: ['teks', 'fact', 'fakta', 'step', 'langkah'],
  state: ['status'],
  evidence: ['bukti'],
  expires_at: ['berlaku_hingga', 'berlaku_sampai', 'expires', 'expiry', 'valid_until'],
  title: ['judul'],
  url: ['link', 'tautan'],
};

const AUTHORITY_KEYS = {
  allowed: ['diizinkan', 'diijinkan'],
  forbidden: ['dilarang'],
  needs_approval: ['perlu_persetujuan'],
};

export type PacketKey = keyof typeof PACKET_KEYS;
export type EntryKey = keyof typeof ENTRY_KEYS;
export type AuthorityKey = keyof typeof AUTHORITY_KEYS;
export type Lookup<Name> = (written: string) => Name | undefined;

export const packetKey: Lookup<PacketKey> = lookup(PACKET_KEYS);
export const entryKey: Lookup<EntryKey> = lookup(ENTRY_KEYS);
export const authorityKey: Lookup<AuthorityKey> = lookup(AUTHORITY_KEYS);

export function lookup<Name extends string>(table: Record<Name, string[]>): Lookup<Name> {
  const names = new Map<string, Name>();
  for (const name of Object.keys(table) as Name[]) {
    for (const spelling of [name, ...table[name]]) names.set(fold(spelling), name);
  }
  return (written) => names.get(fold(written));
}

function fold(written: string): string {
  return written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.'‘’“”–-]/g, '');
}
