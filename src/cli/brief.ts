import { type ConnectionOptions, openClient } from './connection.ts';
import { printAnswer } from './print.ts';

export async function brief(task: string, options: ConnectionOptions & { limit?: number }): Promise<void> {
  printAnswer(
    await openClient(options).getBrief(task, { limit: options.limit }),
    options,
    ({ text }) => text,
  );
}
