import { expect, test } from 'vitest';
import { changesBetween } from './changes.ts';

const SONNET = { model: 'Sonnet 5.5', runtime: 'claude-code', account: 'team' };

test.each([
  [{ model: 'Opus 5.5' }, ['model']],
  [{ model: 'GPT', runtime: 'codex', account: 'own' }, ['model', 'runtime', 'account']],
  [{ model: 'sonnet 5.5' }, []],
  [{ model: null, account: null }, []],
])('%j differs in %j, whichever side it is on', (difference, fields) => {
  const other = { ...SONNET, ...difference };
  expect(changesBetween(SONNET, other).map(({ field }) => field)).toEqual(fields);
  expect(changesBetween(other, SONNET).map(({ field }) => field)).toEqual(fields);
});
