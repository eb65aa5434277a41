import { homedir } from 'node:os';
import { join } from 'node:path';
import { type HookRuntime, hookSettings } from '../hooks/hook-settings.ts';
import { editHooks } from './edit-hooks.ts';
import { editJsonServer, editTomlServer } from './edit-server.ts';
import type { SettingsFile } from './settings-file.ts';

export interface Link {
  /** How to run this copy of Tasuki, as words. */
  tasuki: [string, ...string[]];
  url: string;
  handle: string;
}

/** What a CLI asks its user before it will use the connection. */
export const APPROVALS: Record<HookRuntime, string[]> = {
  'claude-code': [
    'Restart Claude Code.',
    'Allow the tasuki tools when it asks, or add mcp__tasuki under /permissions. With -p, pass --allowedTools mcp__tasuki.',
  ],
  codex: [
    'Restart Codex.',
    'Open /hooks and trust the Tasuki hooks. Until you do, Codex skips them without a word, and nothing is recorded.',
  ],
};

/** The user's own settings files, each with the edit that connects it, or with no `link` disconnects it. */
export function settingsFiles(runtime: HookRuntime, env: NodeJS.ProcessEnv, link?: Link): SettingsFile[] {
  const words = (name: string): string[] =>
    link ? [...link.tasuki, name, '--url', link.url, '--as', link.handle] : [];
  const [command, ...args] = words('mcp');
  const hooks = {
    holds: 'hooks',
    edit: (text: string): string => editHooks(text, link ? hookSettings(runtime, words('hook')) : {}),
  };

  if (runtime === 'codex') {
    const folder = env.CODEX_HOME || join(homedir(), '.codex');
    // Codex passes a server only the variables that are named.
    const server = link && { command, args, env_vars: ['TASUKI_TOKEN', 'TASUKI_TASK'] };
    return [
      {
        path: join(folder, 'config.toml'),
        holds: 'MCP server',
        edit: (text) => editTomlServer(text, server),
      },
      { path: join(folder, 'hooks.json'), ...hooks },
    ];
  }
  // Without alwaysLoad the model must search for the tools before it can call them.
  const server = link && { type: 'stdio', command, args, alwaysLoad: true };
  const folder = env.CLAUDE_CONFIG_DIR;
  return [
    {
      path: join(folder || homedir(), '.claude.json'),
      holds: 'MCP server',
      edit: (text) => editJsonServer(text, server),
    },
    { path: join(folder || join(homedir(), '.claude'), 'settings.json'), ...hooks },
  ];
}
