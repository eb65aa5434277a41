import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { runAgent } from './support/run-agent.ts';
import { test } from './support/test.ts';

for (const runtime of ['claude-code', 'codex'] as const) {
  test(`${runtime} plays a script, and the mock model keeps what it was told`, async ({
    model,
    workplace,
  }) => {
    const cwd = workplace.repository({ 'README.md': 'Hello\n' });
    model.script(runtime, [
      { thinking: 'A file first.', write: { path: join(cwd, 'a.txt'), content: 'one\n' } },
      { shell: 'echo $((6 * 7))-from-the-shell' },
      { say: 'All done.' },
    ]);

    const { stdout } = await runAgent(workplace, runtime, { cwd, prompt: 'Write the file.' });

    expect(stdout).toContain('All done.');
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('one\n');
    expect(model.requests(runtime)[0].text).toContain('Write the file.');
    expect(model.requests(runtime)[2].text).toContain('42-from-the-shell');
  });
}
