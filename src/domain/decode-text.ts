import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or what a byte-order mark names. Null rather than garbled text. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
