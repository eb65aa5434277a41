import type { Status } from '../../domain/task.ts';
import { type ConnectionOptions, openWriter } from '../connection.ts';
import { printAnswer } from '../print.ts';
import { STATUS_NAMES } from '../values.ts';

export async function move(id: string, status: Status, options: ConnectionOptions): Promise<void> {
  const task = await openWriter(options).editTask(id, { status });
  printAnswer(task, options, () => `Moved ${id} to ${STATUS_NAMES[task.status]}.`);
}
