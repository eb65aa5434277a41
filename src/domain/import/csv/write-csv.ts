import Papa from 'papaparse';
import type { TaskSummary } from '../../schemas/task.ts';
import { guard, joinList } from './cells.ts';

type Exported = TaskSummary & { description: string };

const COLUMNS: Record<string, (task: Exported) => string | null> = {
  ID: (task) => task.id,
  Title: (task) => task.title,
  Status: (task) => task.status,
  Assignee: (task) => task.assignee,
  Responsible: (task) => task.responsible,
  Priority: (task) => task.priority,
  Labels: (task) => joinList(task.labels),
  Due: (task) => task.dueAt,
  'Not before': (task) => task.notBefore,
  Reference: (task) => task.ref,
  Repository: (task) => task.repo,
  Branch: (task) => task.branch,
  'Blocked by': (task) => joinList(task.blockedBy),
  Created: (task) => task.createdAt,
  Updated: (task) => task.updatedAt,
  Closed: (task) => task.closedAt,
  Description: (task) => task.description,
};

/** Without the byte-order mark, Excel reads UTF-8 as the system's own encoding. */
export const CSV_HEADER = `\uFEFF${Object.keys(COLUMNS).join(',')}\r\n`;

export function csvLine(task: Exported): string {
  const cells = Object.values(COLUMNS).map((cell) => guard(cell(task) ?? ''));
  return `${Papa.unparse([cells], { quotes: (cell: string) => /[;\t]/.test(cell) })}\r\n`;
}
