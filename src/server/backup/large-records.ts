import { gunzipSync, gzipSync } from 'node:zlib';
import { LIMITS } from '../../domain/limits.ts';
import type { ExportRecord } from './format.ts';

const UNPACKED_BYTES = 64 * 1024 * 1024;

/** A record as one line. Escapes can swell a row past the limit on a record, so such a row is compressed. */
export function recordLine(record: ExportRecord): string {
  const line = JSON.stringify(record);
  if (line.length * 3 < LIMITS.requestBytes || Buffer.byteLength(line) < LIMITS.requestBytes) return line;
  return JSON.stringify({
    table: record.table,
    gzip: gzipSync(JSON.stringify(record.row)).toString('base64'),
  });
}

export function unpacked(record: ExportRecord & { gzip?: string }): ExportRecord {
  if (record.gzip === undefined) return record;
  const row = gunzipSync(Buffer.from(record.gzip, 'base64'), { maxOutputLength: UNPACKED_BYTES });
  return { table: record.table, row: JSON.parse(row.toString()) };
}
