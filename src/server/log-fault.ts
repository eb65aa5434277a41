const QUIET_MILLISECONDS = 10_000;

let last = { line: '', at: 0 };

/** Logs a line unless it was just logged: an outage fails every request in the same way. */
export function logFault(line: string): void {
  const at = Date.now();
  if (line === last.line && at - last.at < QUIET_MILLISECONDS) return;
  last = { line, at };
  console.error(line);
}
