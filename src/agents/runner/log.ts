/** One line of what the runner tells the person who started it. */
export interface LogEntry {
  text: string;
  task?: string;
  agent?: string;
}

export type Log = (entry: LogEntry) => void;
