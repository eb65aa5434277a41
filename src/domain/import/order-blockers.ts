/**
 * Orders tasks so that each comes after those that block it, and takes out each link that would close a cycle.
 * It keeps its own stack, because a chain can be as long as the file.
 */
export function orderBlockers<Task>(
  blockers: Map<Task, Set<Task>>,
  onCycle: (task: Task, blocker: Task) => void,
): Task[] {
  const ordered = new Set<Task>();
  const open = new Set<Task>();
  const stack: { task: Task; rest: Iterator<Task> }[] = [];
  const enter = (task: Task): void => {
    if (ordered.has(task)) return;
    open.add(task);
    stack.push({ task, rest: (blockers.get(task) ?? new Set<Task>()).values() });
  };

  for (const start of blockers.keys()) {
    enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.rest.next();
      if (next.done) {
        open.delete(top.task);
        ordered.add(top.task);
        stack.pop();
      } else if (open.has(next.value)) {
        blockers.get(top.task)?.delete(next.value);
        onCycle(top.task, next.value);
      } else enter(next.value);
    }
  }
  return [...ordered];
}
