import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const TAIL_BYTES = 4 * 1024 * 1024;

/**
 * Codex gives a hook no exit code, but by then has written it to its transcript. That file also holds
 * the model's thinking, so only the one line that records this command is decoded.
 */
export function codexExitCode(transcript: string | undefined, callId: string | undefined): number | null {
  if (!transcript || !callId) return null;
  try {
    const tail = readTail(transcript);
    const found = tail.lastIndexOf(`"type":"CommandExecution","id":${JSON.stringify(callId)}`);
    if (found < 0) return null;
    const end = tail.indexOf('\n', found);
    const line = tail.toString('utf8', tail.lastIndexOf('\n', found) + 1, end < 0 ? undefined : end);
    const code: unknown = JSON.parse(line).payload.item.exit_code;
    return Number.isInteger(code) ? (code as number) : null;
  } catch {
    return null;
  }
}

function readTail(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const tail = Buffer.alloc(Math.min(size, TAIL_BYTES));
    readSync(file, tail, 0, tail.length, size - tail.length);
    return tail;
  } finally {
    closeSync(file);
  }
}
