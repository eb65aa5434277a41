import type { NewExecution, RunEvent } from '../../domain/schemas/execution.ts';
import type { Snapshot } from '../git/snapshot.ts';

/** What is remembered between the hooks of one session. */
export interface Session {
  run?: Run;
  /** Runs whose end the board has yet to hear of. */
  ended: Run[];
  /** The task that it had when the CLI closed, to go on with if it is resumed. */
  suspended?: { task: string; at: number };
  /** The task that it last left. A late comment there starts nothing. */
  left?: string;
  /** Under a runner, which keeps the run itself. */
  watched?: { holds: number; model?: string };
}

/** One execution, with all that the board has not been sent. */
export interface Run {
  task: string;
  /** Makes its ids, so that whatever is sent twice counts once. */
  key: string;
  start: NewExecution;
  /** Unknown while the board is down, or while another execution is live. */
  execution?: string;
  root: string;
  baseCommit?: string;
  snapshot?: Snapshot;
  model?: string;
  files: string[];
  count: number;
  unsent: RunEvent[];
  closingNote?: { body: string; key: string };
  diff?: string;
  /** It has posted a note, and changed no file since. */
  noted?: boolean;
  holds: number;
  /** `due`, or what it was given for until something else happens. */
  brief?: string;
  toldToWait?: boolean;
  /** The board did not answer in time, so no tool call waits for it again before then. */
  quietUntil?: number;
}
