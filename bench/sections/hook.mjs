import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { builtCommand } from '../../scripts/lib/paths.mjs';
import { alternate, timed } from '../lib/measure.mjs';
import { within } from '../lib/report.mjs';
import { serveTasuki } from '../products/tasuki.mjs';

const ROUNDS = 21;

/** The hook at its usual work: a session that holds a task has run a command, which goes to the board. */
export async function hook(scope) {
  const board = await serveTasuki(scope);
  await board.call('owner', 'POST', '/members', { handle: 'agent-a', kind: 'agent' });
  await board.call('owner', 'POST', '/tasks', { title: 'Fix the sum', assignee: 'agent-a' });
  const cwd = scope.folder();
  const node = (args, input) => execFileSync(process.execPath, args, { input, env: { XDG_STATE_HOME: cwd } });
  const fire = (call) =>
    node(
      [builtCommand, 'hook', '--url', board.url, '--as', 'agent-a'],
      JSON.stringify({
        hook_event_name: 'PostToolUse',
        session_id: 'one',
        cwd,
        tool_use_id: randomUUID(),
        ...call,
      }),
    );

  const brief = [{ type: 'text', text: '# T-1: Fix the sum' }];
  fire({ tool_name: 'mcp__tasuki__take_task', tool_input: { task: 'T-1' }, tool_response: brief });
  const command = { tool_name: 'Bash', tool_input: { command: 'npm test' }, tool_response: { stdout: 'ok' } };
  const sides = [() => fire(command), () => node(['-e', '0'])];
  const [ours, bare] = await alternate(sides, { rounds: ROUNDS }, async (run) => ({
    time: await timed(run),
  }));

  // A hook is silent when it fails, and failing is quick.
  const { items } = await board.call('owner', 'GET', '/tasks/T-1/executions');
  if (items[0]?.commands !== ROUNDS) throw new Error('The hook did not record every command.');
  return [within('`tasuki hook` against `node -e 0`', ours.time, bare.time, 2.5)];
}
