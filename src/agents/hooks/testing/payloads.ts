import { randomUUID } from 'node:crypto';

// The shapes that Claude Code 2.1.358 and Codex 0.177.3 sent, less the fields that every event has.

export const start = (source = 'startup') => ({ hook_event_name: 'SessionStart', source });
export const prompt = () => ({ hook_event_name: 'UserPromptSubmit', prompt: 'Go on.' });
export const end = (reason = 'other') => ({ hook_event_name: 'SessionEnd', reason });
export const stop = (text = 'Done.') => ({
  hook_event_name: 'Stop',
  stop_hook_active: false,
  last_assistant_message: text,
});

const briefOf = (task) => [{ type: 'text', text: `# ${task}: Fix the sum\n\nStatus: In progress` }];

const claudeCall = (tool_name, tool_input, rest) => ({
  hook_event_name: 'PostToolUse',
  model: 'claude-opus-5-6',
  tool_name,
  tool_input,
  tool_use_id: `toolu_${randomUUID()}`,
  ...rest,
});

export const claude = {
  tool: (name, task) => claudeCall(`mcp__tasuki__${name}`, { task }, { tool_response: briefOf(task) }),
  before: (name, task) => claudeCall(`mcp__tasuki__${name}`, { task }, { hook_event_name: 'PreToolUse' }),
  passed: (command, more = {}) =>
    claudeCall(
      'Bash',
      { command },
      { tool_response: { stdout: 'ok', stderr: '', interrupted: false, ...more } },
    ),
  failed: (command, error) =>
    claudeCall('Bash', { command }, { hook_event_name: 'PostToolUseFailure', error, is_interrupt: false }),
  wrote: (file_path) =>
    claudeCall(
      'Write',
      { file_path, content: '' },
      { tool_response: { type: 'create', filePath: file_path } },
    ),
};

const codexCall = (tool_name, tool_input, tool_response, tool_use_id = `exec-${randomUUID()}`) => ({
  hook_event_name: 'PostToolUse',
  turn_id: 'turn-1',
  model: 'gpt-6.3-astra',
  tool_name,
  tool_input,
  tool_response,
  tool_use_id,
});

export const codex = {
  tool: (name, task) =>
    codexCall(`mcp__tasuki__${name}`, { task }, { content: briefOf(task), isError: false }),
  ran: (command, id?) => codexCall('Bash', { command }, 'err\nout\n', id),
  patched: (...lines) =>
    codexCall(
      'apply_patch',
      { command: '*** Begin Patch\n*** End Patch' },
      `Exit code: 0\nWall time: 0.2 seconds\nOutput:\nSuccess. Updated the following files:\n${lines.join('\n')}\n`,
    ),
  transcriptLine: (item) =>
    `${JSON.stringify({ type: 'event_msg', payload: { type: 'item_completed', item } })}\n`,
};
