import { orderBlockers } from '../../domain/import/order-blockers.ts';
import { shown } from '../../domain/import/source.ts';
import type { Plan, PlannedTask } from './plan.ts';

const MOST_BLOCKERS = 200;

type Linked = PlannedTask | number;

/** Each new task that has blockers, after those blockers. A link that cannot be made becomes a warning. */
export type Links = [task: PlannedTask, blockers: Linked[]][];

export function planLinks({ tasks, named, sources, upload, warnings }: Plan): Links {
  const blockers = new Map<Linked, Set<Linked>>(tasks.map((task) => [task, new Set()]));
  const warn = ({ source }: PlannedTask, reason: string): void => {
    warnings.push({ place: source.place, reason });
  };
  const link = (task: PlannedTask, blocker: Linked): void => {
    const known = blockers.get(task);
    if (known && known.size < MOST_BLOCKERS) known.add(blocker);
    else if (!known?.has(blocker))
      warn(task, `A task has at most ${MOST_BLOCKERS} blockers, so one is left out.`);
  };

  for (const task of tasks) {
    for (const id of task.source.blockedBy ?? []) {
      const blocker = named.get(id.toLowerCase()) ?? (upload.keyOf && sources.findByKey(upload.keyOf(id)));
      if (blocker) link(task, blocker);
      else warn(task, `Its blocker ${shown(id)} is not among the imported tasks, so that link is left out.`);
    }
    for (const id of task.source.blocks ?? []) {
      const blocked = named.get(id.toLowerCase());
      if (typeof blocked === 'object') link(blocked, task);
      else warn(task, `It blocks ${shown(id)}, which is not among the new tasks, so that link is left out.`);
    }
  }

  const ordered = orderBlockers(blockers, (task, blocker) => {
    if (typeof task === 'number' || typeof blocker === 'number') return;
    warn(
      task,
      `Its blocker ${shown(blocker.source.id ?? blocker.source.place)} would make a cycle, so that link is left out.`,
    );
  });
  return ordered.flatMap((task): Links => {
    const own = [...(blockers.get(task) ?? [])];
    return typeof task === 'number' || own.length === 0 ? [] : [[task, own]];
  });
}
