/** Where Backlog.md keeps tasks, from its own folder. */
export const TASK_FOLDERS = ['tasks', 'completed', 'drafts', 'archive/tasks', 'archive/drafts'];

/** What its own folder is called, from the project's. */
export const ROOTS = ['backlog/', '.backlog/', ''];

export const CONFIG = 'config.yml';

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

/** Whether a path, from Backlog.md's own folder, is that of a task. */
export function isBacklogPath(path: string): boolean {
  return TASK_FOLDERS.includes(folderOf(path)) && /\.md$/i.test(path) && !/\/(?:readme\.md$|\.)/i.test(path);
}

/** The files to import, each with its path from Backlog.md's own folder, given their paths from the chosen one. */
export function backlogFiles<File extends { path: string }>(files: File[]): File[] {
  for (const root of ROOTS) {
    const inside = files
      .filter(({ path }) => path.startsWith(root))
      .map((file) => ({ ...file, path: file.path.slice(root.length) }));
    const tasks = inside.filter(({ path }) => isBacklogPath(path));
    if (tasks.length > 0) return [...tasks, ...inside.filter(({ path }) => path === CONFIG)];
  }
  return [];
}
