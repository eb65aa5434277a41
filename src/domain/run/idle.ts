import type { Idle } from '../schemas/page.ts';
import type { TaskSummary } from '../schemas/task.ts';

export interface RunFacts {
  paused: boolean;
  /** For each of the agent's runners, the names of its repositories. */
  runners: string[][];
  /** Something has happened that its agent has not been started for. */
  triggered: boolean;
  /** An earlier holder has been asked for its note, and its runner will see to it. */
  awaitsNote: boolean;
  lastRunStopped: boolean;
}

/** Why an open task that an agent holds is not running. Only a `queued` one may be started. */
export function whyIdle(task: TaskSummary, facts: RunFacts, now: string): Idle {
  if (task.waiting) return 'waiting';
  if (task.awaitsReview && !facts.triggered) return 'awaits_review';
  if (task.openBlockers.length > 0) return 'blocked';
  if (task.notBefore !== null && task.notBefore > now) return 'not_yet';
  if (facts.paused) return 'paused';
  if (facts.runners.length === 0) return 'no_runner';
  if (!facts.runners.some((repos) => servesRepo(repos, task.repo))) return 'no_repo';
  if (!facts.triggered) return facts.lastRunStopped ? 'stopped' : 'nothing_new';
  return facts.awaitsNote ? 'awaits_note' : 'queued';
}

export function servesRepo(repos: string[], repo: string | null): boolean {
  return repo === null || repos.some((name) => name.toLowerCase() === repo.toLowerCase());
}
