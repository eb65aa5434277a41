import { AnyText } from '../../domain/schemas/values.ts';

/** The end of a program's output, within a limit of the board's. */
export function lastBytes(text: string, limit: number): string {
  const bytes = Buffer.from(AnyText.parse(text));
  // Cutting through a character leaves replacement characters at the start.
  return bytes.length <= limit
    ? bytes.toString()
    : bytes
        .subarray(-limit)
        .toString()
        .replace(/^\uFFFD+/, '');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
