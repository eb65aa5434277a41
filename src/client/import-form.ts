import type { ImportOptions } from '../domain/schemas/import.ts';

export interface ImportFile {
  path: string;
  content: Blob;
}

/** Where a board's export, or tasks from elsewhere, are sent. */
export function importPath(what: 'board' | 'tasks', { preview }: { preview: boolean }): string {
  return `/api/v1/import${what === 'tasks' ? '/tasks' : ''}${preview ? '/preview' : ''}`;
}

/** Files go as they are, so that only the server decodes them. */
export function importForm(files: ImportFile[], options: ImportOptions): FormData {
  const form = new FormData();
  form.append('options', JSON.stringify(options));
  for (const { path, content } of files) form.append('file', content, path);
  return form;
}
