import type { UseMutationResult } from '@tanstack/react-query';
import type { Move, Moved } from '../../../domain/schemas/page.ts';
import type { Task } from '../../../domain/schemas/task.ts';
import { api } from '../../lib/api.ts';
import { t } from '../../lib/text/t.ts';
import { toast } from '../../lib/toast.ts';
import { describeNote } from '../../lib/transfer-text.ts';
import { offerUndo } from '../../lib/undo.ts';
import { useMembers } from '../../lib/use-members.ts';
import { useWrite } from '../../lib/use-write.ts';
import { isGap } from './gap-panel.tsx';

/** Passes the task on, says whether that left a gap, and offers Undo. */
export function useReassign(task: Task): UseMutationResult<Moved, Error, string | null> {
  const { name } = useMembers();
  const undo = useWrite({
    task: task.id,
    run: (move: Move, options) => api.move(task.id, move, options),
    onSuccess: () => toast(t.task.undone),
  });
  return useWrite({
    task: task.id,
    run: (to: string | null, options) =>
      api.move(task.id, { assignee: { from: task.assignee, to } }, options),
    onSuccess: ({ transfer, undo: back }, to) => {
      const warning = transfer && isGap(transfer) ? ` ${describeNote(transfer, name)}` : '';
      offerUndo(t.task.reassigned(task.id, to && name(to)) + warning, () => undo.mutate(back));
    },
  });
}
