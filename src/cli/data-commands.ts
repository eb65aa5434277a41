import type { Command } from 'commander';
import { clientCommand } from './connection.ts';

/** The commands that take data in and out. */
export function addDataCommands(program: Command): void {
  program.commandsGroup('Data:');

  clientCommand(program, 'export')
    .description('copy the whole board, but for its tokens, as JSON Lines')
    .argument('[file]', 'where to write it; - or nothing for standard output')
    .action(async (file, options) => (await import('./export.ts')).exportBoard(file, options));
}
