import { LIMITS } from '../limits.ts';
import type { Status } from '../task.ts';
import type { Format } from './formats.ts';

export interface SourceFile {
  path: string;
  bytes: Uint8Array;
}

export interface SourceComment {
  author?: string;
  at?: string;
  body: string;
}

/** A task as its source wrote it. Every reader gives these, and `checkTask` gives them their meaning. */
export interface SourceTask {
  place: string;
  /** Why it cannot be read at all. */
  fault?: string;
  /** What the source's other tasks call it. */
  id?: string;
  /** Names it beyond this file, and still does after it is retitled. */
  key?: string;
  title: string;
  description?: string;
  status?: string;
  /** What the source's other fields say, for a status whose name is not known. */
  statusHint?: Status;
  /** It was put aside, so it is cancelled unless it was done. */
  archived?: boolean;
  /** It was closed without being done, whatever its status says. */
  abandoned?: boolean;
  draft?: boolean;
  priority?: string;
  author?: string;
  assignees?: string[];
  responsible?: string;
  labels?: string[];
  dueAt?: string;
  notBefore?: string;
  createdAt?: string;
  updatedAt?: string;
  closedAt?: string;
  ref?: string;
  repo?: string;
  branch?: string;
  blockedBy?: string[];
  blocks?: string[];
  comments?: SourceComment[];
}

export interface Source {
  format: Format;
  /** Read as they are taken, so that the caller can pause between them. */
  tasks: Iterable<SourceTask>;
  /** Whole once every task has been taken. */
  unused: Set<string>;
  /** The key of a task that this file names but does not hold. */
  keyOf?: (id: string) => string;
}

/** Nothing in the file can be imported. The message names the cause and the cure. */
export class UnreadableSource extends Error {}

export class TooManyTasks extends UnreadableSource {
  constructor() {
    const limit = LIMITS.importTasks.toLocaleString('en');
    super(`This is over the limit of ${limit} tasks for one import. Split it, and import each part.`);
  }
}

/** A source's value, short enough to repeat in a message. */
export function shown(value: string): string {
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}
