import { describe, expect, test } from 'vitest';
import { parseNote } from '../parse-note.ts';

describe('decisions and dead ends', () => {
  test.each([
    ['Use oak, because pine rots.', 'Use oak', 'pine rots.'],
    ['**Use oak because pine rots**', '**Use oak**', '**pine rots**'],
    ['**Use oak.** Pine rots.', '**Use oak.**', 'Pine rots.'],
    ['Use oak\n  - Why: pine rots', 'Use oak', 'pine rots'],
    ['Pakai jati karena pinus lapuk', 'Pakai jati', 'pinus lapuk'],
    ['樫を使う。松は腐るため。', '樫を使う', '松は腐るため。'],
    ['用橡木，因为松木会烂', '用橡木', '松木会烂'],
  ])('parts %j from its reason', (text, choice, reason) => {
    expect(parseNote(`## Decisions\n- ${text}`).fields.decisions).toMatchObject([{ choice, reason }]);
  });

  test.each([
    'Keep every log since Monday',
    'Name it `a because b`',
    'Wood: oak',
    'Oak (because of rot) throughout',
  ])('leaves %j whole', (text) => {
    expect(parseNote(`## Decisions\n- ${text}`).fields.decisions).toMatchObject([
      { choice: text, reason: null },
    ]);
  });

  test('takes the reason of a dead end from after its colon, or from a column', () => {
    const note =
      '## Dead ends\n- **Pine:** it rots\n\n| Approach | Result |\n|---|---|\n| Glue | It let go |';
    expect(parseNote(note).fields.triedFailed).toMatchObject([
      { choice: '**Pine**', reason: 'it rots' },
      { choice: 'Glue', reason: 'It let go' },
    ]);
  });
});

describe('files', () => {
  const files = (body) => parseNote(`## Files touched\n${body}`).fields.filesTouched;

  test.each([
    ['gate.ts (unfinished)', 'gate.ts', true, null],
    ['`gate.ts` — WIP, no latch yet', 'gate.ts', true, 'no latch yet'],
    ['gate.ts: rejects incomplete rows', 'gate.ts', false, 'rejects incomplete rows'],
    ['src/wip/gate.ts', 'src/wip/gate.ts', false, null],
    ['app/(yard)/[id]/page.tsx:12', 'app/(yard)/[id]/page.tsx', false, 'line 12'],
    ['[gate.ts](src/gate.ts)', 'src/gate.ts', false, null],
    ['Added a latch to `gate.ts`', 'gate.ts', false, 'Added a latch to `gate.ts`'],
    ['Some tidying', null, false, 'Some tidying'],
  ])('reads %j', (text, path, unfinished, remark) => {
    expect(files(`- ${text}`)).toMatchObject([{ text, path, unfinished, remark }]);
  });

  test.each([
    '- Created:\n  - a.ts\n  - b.ts',
    '```\nmodified:   a.ts\n?? b.ts\n```',
    '- `a.ts` and `b.ts` — new, both',
    '- Yard: a.ts, b.ts',
  ])('finds each path in %j', (body) =>
    expect(files(body).map((file) => file.path)).toEqual(['a.ts', 'b.ts']),
  );
});

describe('checks', () => {
  const checks = (body) => parseNote(`## Checks run\n${body}`).fields.checksRun;

  test.each([
    ['12 passed, 2 skipped', 'passed'],
    ['683 pass / 0 fail', 'passed'],
    ['passed, and covers failed logins', 'passed'],
    ['failed at first, now passes', 'passed'],
    ['ok (`test_failed_latch` too)', 'passed'],
    ['exit code 2', 'failed'],
    ['3 errors', 'failed'],
    ['could not run: the install failed', 'skipped'],
    ['should pass', 'unknown'],
    ['slow, and `npm run e2e` failed before', 'unknown'],
    ['tidak lulus', 'failed'],
    ['エラーなし', 'passed'],
    ['未通过', 'failed'],
  ])('reads %j as %s', (said, outcome) => {
    expect(checks(`- \`npm test\`: ${said}`)[0]).toMatchObject({ command: 'npm test', outcome });
  });

  test('has no evidence beyond what the note says', () => {
    expect(
      checks('- Tests pass\n- make sure it shuts\n- Ran make test, passed\n- make e2e: not run'),
    ).toMatchObject([
      { command: null, evidence: 'claim' },
      { command: null, evidence: 'claim' },
      { command: 'make test', evidence: 'unverified', remark: 'passed' },
      { command: 'make e2e', evidence: 'skipped' },
    ]);
  });

  test.each([
    '- `make lint` passed; `make test` failed',
    'Passed:\n- `make lint`\n\nFailed:\n- `make test`',
    '- `make lint`\n  - passed\n- `make test`\n  ```\n  1 failed\n  ```',
    '```\nmake lint\n```\nIt passed.\n```\nmake test  # 2 failed\n```',
  ])('gives each command its own outcome in %j', (body) => {
    expect(checks(body)).toMatchObject([
      { command: 'make lint', outcome: 'passed' },
      { command: 'make test', outcome: 'failed' },
    ]);
  });
});
