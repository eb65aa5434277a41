import type { NewTask } from '../../../domain/schemas/task.ts';
import type { Priority, Status } from '../../../domain/task.ts';

export interface TaskDraft {
  title: string;
  description: string;
  status: Status;
  assignee: string | null;
  /** Null for whoever creates it. */
  responsible: string | null;
  priority: Priority;
  labels: string[];
  dueAt: string | null;
  notBefore: string | null;
  blockedBy: string[];
  ref: string;
  repo: string;
  branch: string;
}

/** What a column's + fills in. */
export type Preset = Partial<Pick<TaskDraft, 'assignee' | 'status'>>;

export const EMPTY_TASK: TaskDraft = {
  title: '',
  description: '',
  status: 'todo',
  assignee: null,
  responsible: null,
  priority: 'none',
  labels: [],
  dueAt: null,
  notBefore: null,
  blockedBy: [],
  ref: '',
  repo: '',
  branch: '',
};

export function toNewTask({ responsible, ref, repo, branch, ...rest }: TaskDraft): NewTask {
  return {
    ...rest,
    responsible: responsible ?? undefined,
    ref: ref.trim() || null,
    repo: repo.trim() || null,
    branch: branch.trim() || null,
  };
}
