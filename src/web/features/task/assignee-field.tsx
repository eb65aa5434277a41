import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Move } from '../../../domain/schemas/page.ts';
import type { Task } from '../../../domain/schemas/task.ts';
import { isClosed } from '../../../domain/task.ts';
import { MemberPicker } from '../../components/pickers/member-picker.tsx';
import { api } from '../../lib/api.ts';
import { dropsQuery } from '../../lib/queries.ts';
import { t } from '../../lib/text/t.ts';
import { toast } from '../../lib/toast.ts';
import { describeNote, readable } from '../../lib/transfer-text.ts';
import { offerUndo } from '../../lib/undo.ts';
import { useMembers } from '../../lib/use-members.ts';
import { useWrite } from '../../lib/use-write.ts';
import { isGap } from '../handoff/gap-panel.tsx';

/** Reassigns as a drop does: the warning comes first, and Undo after. */
export function AssigneeField({ task }: { task: Task }): ReactNode {
  const { name } = useMembers();
  const [opened, setOpened] = useState(false);
  const { data: drops } = useQuery({ ...dropsQuery(task.id), enabled: opened });
  const undo = useWrite({
    task: task.id,
    run: (move: Move, options) => api.move(task.id, move, options),
    onSuccess: () => toast(t.task.undone),
  });
  const reassign = useWrite({
    task: task.id,
    run: (to: string | null, options) =>
      api.move(task.id, { assignee: { from: task.assignee, to } }, options),
    onSuccess: ({ transfer, undo: back }, to) => {
      const warning = transfer && isGap(transfer) ? ` ${describeNote(transfer, name)}` : '';
      offerUndo(t.task.reassigned(task.id, to && name(to)) + warning, () => undo.mutate(back));
    },
  });

  function preview(to: string | null): ReactNode {
    const drop = drops?.find((each) => each.to === to);
    if (!drop || to === task.assignee || task.assignee === null) return null;
    return (
      <>
        {drop.changes.map((change) => (
          <span key={change.field} className="block">
            {t.transfer.changes(readable(change))}
          </span>
        ))}
        <span className={isGap(drop) ? 'font-medium text-danger' : undefined}>
          {describeNote({ from: task.assignee, note: drop.note }, name)}
        </span>
      </>
    );
  }

  const closed = isClosed(task.status);
  return (
    <div title={closed ? t.task.reopenFirst : undefined}>
      <MemberPicker
        label={t.common.field.assignee}
        value={reassign.isPending ? reassign.variables : task.assignee}
        disabled={closed}
        detail={preview}
        onOpen={() => setOpened(true)}
        onChange={reassign.mutate}
      />
    </div>
  );
}
