import type { DropPreview } from '../../../../domain/schemas/page.ts';
import type { TaskSummary } from '../../../../domain/schemas/task.ts';
import { isClosed, type Status } from '../../../../domain/task.ts';
import { t } from '../../../lib/text/t.ts';
import { describeNote, readable } from '../../../lib/transfer-text.ts';
import type { Members } from '../../../lib/use-members.ts';

/** What to know before a move. A drag and the Move menu show the same one. */
export interface Warning {
  tone: 'danger' | 'warning' | 'success' | 'neutral';
  title: string;
  text: string;
  changes: string[];
}

export function transferWarning(
  task: TaskSummary,
  { to, note, changes }: DropPreview,
  name: Members['name'],
): Warning {
  const text = t.board.warning;
  const listed = changes.map((change) => t.transfer.changes(readable(change)));
  if (note.state === 'missing' || note.state === 'stale') {
    return {
      tone: 'danger',
      title: text[note.state](name(task.assignee)),
      text: `${text.loses(to && name(to))} ${text.repair}`,
      changes: listed,
    };
  }
  const covered = note.state === 'present';
  return {
    tone: covered ? 'success' : 'neutral',
    title: covered ? text.covered(name(task.assignee)) : text.noGap(task.gap !== null),
    text: covered ? text.carried : describeNote({ from: task.assignee, note }, name),
    changes: listed,
  };
}

export function statusWarning(task: TaskSummary, status: Status): Warning | null {
  const text = t.board.warning;
  if (!task.waiting) return null;
  return isClosed(status)
    ? {
        tone: 'warning',
        title: text.withdraws(task.question?.count ?? 1),
        text: text.withdrawsHint,
        changes: [],
      }
    : { tone: 'neutral', title: text.staysWaiting, text: text.staysWaitingHint, changes: [] };
}
