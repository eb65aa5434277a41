import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createMcpServer } from '../agents/mcp/server.ts';
import { type ConnectionOptions, openClient } from './connection.ts';

/** Serves until standard input ends. It does not look for the board first: one may be started later. */
export function mcp(options: ConnectionOptions): void {
  const caller = {
    client: openClient(options),
    actor: options.as?.toLowerCase() || undefined,
    task: process.env.TASUKI_TASK?.trim() || undefined,
    now: (): Date => new Date(),
  };
  serveStdio(() => createMcpServer(caller));
}
