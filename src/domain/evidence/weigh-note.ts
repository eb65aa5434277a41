import type { Handoff } from '../note/handoff.ts';
import type { TaskSummary } from '../schemas/task.ts';
import type { Moment } from '../transfer/history.ts';
import { weighChecks } from './checks.ts';
import type { Contradiction } from './contradiction.ts';
import { weighFiles } from './files.ts';
import type { RunRecord } from './record.ts';

/** The note with a verdict on each check and file that the record speaks to. */
export function weighNote(note: Handoff, record: RunRecord, written: Moment): Handoff {
  // An execution that reported nothing shows only that nobody was recording.
  if (record.commands.length + record.changes.length === 0) return note;
  const { checksRun, filesTouched } = note.fields;
  const weighed = filesTouched && weighFiles(filesTouched, record, written);
  return {
    ...note,
    fields: {
      ...note.fields,
      checksRun: checksRun && weighChecks(checksRun, record, written),
      filesTouched: weighed?.files ?? null,
    },
    unlistedFiles: weighed?.unlisted ?? [],
  };
}

export function verdictOf(latest: Handoff, standing: Contradiction[]): TaskSummary['verdict'] {
  const verdict = { confirmed: 0, contradicted: standing.length, outdated: 0 };
  for (const { evidence } of latest.fields.checksRun ?? []) {
    if (evidence === 'confirmed' || evidence === 'outdated') verdict[evidence]++;
  }
  return Object.values(verdict).some(Boolean) ? verdict : null;
}
