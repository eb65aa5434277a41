import type { CheckItem } from '../note/handoff.ts';
import type { Moment } from '../transfer/history.ts';
import { compareTimes, precedes, type RecordedCommand, type RunRecord } from './record.ts';
import { isAndChain, type Step, stepsOf } from './shell-command.ts';

interface Run {
  recorded: RecordedCommand;
  steps: Step[];
}

/** Holds each check against the last run of its command before the note. It never guesses, either way. */
export function weighChecks(checks: CheckItem[], record: RunRecord, written: Moment): CheckItem[] {
  const runsThatPrecede = (how: 'yes' | 'perhaps'): Run[] =>
    record.commands
      .filter((command) => precedes(command, written) === how)
      .sort(compareTimes)
      .map((recorded): Run => ({ recorded, steps: stepsOf(recorded.command) }));
  const [runs, unplaced] = [runsThatPrecede('yes'), runsThatPrecede('perhaps')];
  const byProgram = new Map<string, Run[]>();
  for (const run of runs) {
    for (const program of new Set(run.steps.map((step) => step.program))) {
      const list = byProgram.get(program) ?? [];
      list.push(run);
      byProgram.set(program, list);
    }
  }
  const scripts = runs.filter(({ steps }) => steps.length === 0);
  const lastChange = record.changes
    .filter(({ at }) => at !== null)
    .sort(compareTimes)
    .at(-1);

  return checks.map((check): CheckItem => {
    const { command } = check;
    if (command === null || check.outcome === 'skipped') return check;
    const named = stepsOf(command);
    const last = [
      byProgram
        .get(named[0]?.program ?? '')
        ?.findLast(({ steps }) => placeOf(named, steps, 'program') !== -1),
      scripts.findLast(({ recorded }) => recorded.command.includes(command)),
    ]
      .flatMap((run) => run ?? [])
      .sort((one, other) => compareTimes(one.recorded, other.recorded))
      .at(-1);
    if (!last) return check;

    // Any of these may have been the last run, so there is a verdict only if they all ended alike.
    const rivals = unplaced.filter(({ steps }) => placeOf(named, steps, 'program') !== -1);
    const endings = new Set([last, ...rivals].map((run) => exitCodeOf(named, run)));
    const exitCode = endings.size === 1 ? exitCodeOf(named, last) : null;
    const run = { execution: last.recorded.execution, exitCode };
    if (exitCode === null || check.outcome === 'unknown') return { ...check, run };
    if ((exitCode === 0) !== (check.outcome === 'passed')) return { ...check, run, evidence: 'contradicted' };
    const outdated = lastChange && compareTimes(lastChange, last.recorded) > 0;
    return { ...check, run, evidence: outdated ? 'outdated' : 'confirmed' };
  });
}

/** Null unless the run's exit code is certainly that of the named command. */
function exitCodeOf(named: Step[], { recorded, steps }: Run): number | null {
  if (!isAndChain(steps) || placeOf(named, steps, 'words') === -1) return null;
  return named.length === steps.length || recorded.exitCode === 0 ? recorded.exitCode : null;
}

function placeOf(named: Step[], steps: Step[], by: 'program' | 'words'): number {
  return steps.findIndex((_, start) =>
    named.every((step, index) => {
      const ran = steps[start + index];
      return ran?.[by] === step[by] && (index === 0 || ran.joint === step.joint);
    }),
  );
}
