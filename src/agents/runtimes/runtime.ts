import type { Readable } from 'node:stream';
import type { Hindrance, RunEvent, Usage } from '../../domain/schemas/execution.ts';

/** How one kind of agent is started, and how its output is read. */
export interface Runtime {
  name: string;
  /** Absent for a program that is given the brief and nothing else. */
  cli?: { install: string; signIn: string; sandboxed: boolean; namesModel: boolean };
  launch(request: LaunchRequest): Launch;
  read(output: Readable): AsyncIterable<RuntimeEvent>;
}

/** From the runner's command line. */
export interface CliSettings {
  /** The program and arguments that start this copy of Tasuki. */
  tasuki: [string, ...string[]];
  allow: string[];
  flags: string[];
}

export interface LaunchRequest {
  /** The run to resume. */
  session: string | null;
  model: string | null;
  /** The TASUKI_ variables that say which board, agent and task this is. */
  variables: Record<string, string>;
}

export interface Launch {
  file: string;
  args: string[];
  shell?: boolean;
}

/** There is none for thinking, so no adapter can pass it on. */
export type RuntimeEvent =
  | RunEvent
  | { type: 'session'; id: string }
  | { type: 'said'; text: string }
  /** `session` holds the figures that count the resumed runs too. */
  | { type: 'usage'; run: Usage; session: Usage }
  | { type: 'hindered'; hindrance: Hindrance }
  | { type: 'finished'; failure: string | null };
