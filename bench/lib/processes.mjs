import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../scripts/lib/script.mjs';

const LINUX = existsSync('/proc/self/stat');
const QUIET_MS = 60;
const QUIET_DEADLINE_MS = 15_000;

/** Waits out what a server does after it has answered, which would otherwise be charged to the next figure. */
export async function untilQuiet(...pids) {
  if (!LINUX) return sleep(500);
  const deadline = Date.now() + QUIET_DEADLINE_MS;
  const used = () => pids.map(ticks).join();
  for (let before; before !== used() && Date.now() < deadline; await sleep(QUIET_MS)) before = used();
}

/** The most that the process has ever had resident. */
export function peakMebibytes(pid) {
  if (!LINUX) throw new Failure('Memory is read from /proc, which only Linux has.');
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

function ticks(pid) {
  // A browser's helpers come and go.
  if (!existsSync(`/proc/${pid}`)) return 0;
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return Number(fields[11]) + Number(fields[12]);
}
