import type { WorkspaceReport } from '../../../domain/schemas/runner.ts';

/** Where one run works: a task's worktree, or a plain folder, which has nothing to commit or describe. */
export interface Workspace {
  /** Changed files are named from here. */
  root: string;
  cwd: string;
  branch: string | null;
  /** Calls `run` unless it has succeeded here before. */
  setUp(run: () => Promise<boolean>): Promise<boolean>;
  /** Commits what is left, and returns all that changed since the workspace was opened. */
  commit(author: string, message: string): Promise<Changes | null>;
  describe(): Promise<WorkspaceReport | null>;
  release(): void;
}

export interface Changes {
  baseCommit: string;
  diff: string;
  paths: string[];
}

/** Ids start again on every board, so the time of creation is part of which task this is. */
export interface TaskIdentity {
  id: string;
  createdAt: string;
}
