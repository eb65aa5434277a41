import type { Client } from '../../client/client.ts';
import type { Log } from './log.ts';

/** What the runner executes, and where. All of it comes from its command line, and none from the board. */
export interface Settings {
  url: string;
  clientFor: (handle: string) => Client;
  tokenFor: (handle: string) => string | undefined;
  /** The program and arguments that start this copy of Tasuki. */
  tasuki: [string, ...string[]];
  agents: string[];
  repos: string[];
  /** The folder under which worktrees are made. */
  worktrees: string;
  command?: string;
  setup?: string;
  allow: string[];
  flags: { 'claude-code': string[]; codex: string[] };
  /** For each agent. */
  parallel: number;
  deadlineMinutes: number;
  once: boolean;
  log: Log;
}
