import type { Workspace, WorkspaceReport } from '../../domain/schemas/runner.ts';
import { flag } from '../db/tables.ts';
import { saveDiff } from '../executions/diffs.ts';
import { taskId } from '../ids.ts';
import { tasksBlockedBy } from '../tasks/blockers.ts';
import { refreshTask } from '../tasks/refresh-task.ts';
import { taskAt, updateTask } from '../tasks/task-row.ts';
import { record, type Write } from '../write.ts';
import { findWorkspace } from './workspaces.ts';

export async function reportWorkspace(
  write: Write,
  id: string,
  { diff, ...report }: WorkspaceReport,
): Promise<Workspace | null> {
  const { db } = write;
  const task = await taskAt(db, id);
  const row = { ...report, task: task.id, merged: flag(report.merged) };
  await db
    .insertInto('workspaces')
    .values(row)
    .onConflict((conflict) => conflict.column('task').doUpdateSet(row))
    .execute();
  if (diff !== undefined) await saveDiff(db, task.id, taskId.format(task.id), diff);
  if (task.branch === null) await updateTask(write, task, { branch: report.branch });
  await record(write, task.id, { type: 'workspace.reported', branch: report.branch, merged: report.merged });
  for (const blocked of await tasksBlockedBy(db, task.id))
    await refreshTask(write, blocked, { quietly: true });
  return findWorkspace(db, task.id);
}
