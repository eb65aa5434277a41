import { describe, expect, test } from 'vitest';
import { noteStates } from './note-state.ts';
import { historyOf, statesOf } from './testing/story.ts';

const RAN = 'sonnet runs; sonnet works; sonnet ends';

// Each story starts with the first assignment, to sonnet. The states are those of the later transfers.
const TABLE = {
  'going straight back': [
    ['sonnet says; to opus; to sonnet', 'returned returned'],
    ['sonnet notes; to opus; to sonnet', 'returned returned'],
    ['sonnet says; to nobody; to sonnet', 'returned returned'],
    ['sonnet says; to opus; owner waives 2; to sonnet', 'returned returned'],
    ['sonnet says; to opus; owner says; sonnet says; to sonnet', 'returned returned'],
    ['sonnet says; to opus; to codex; to opus; to sonnet', 'returned returned returned returned'],
    ['sonnet says; to opus; to sonnet; to codex', 'returned returned missing'],
    ['sonnet notes; to opus; to sonnet; to codex', 'returned returned present'],
    ['to opus; to sonnet; to codex', 'returned returned untouched'],
    ['to opus; sonnet says; to sonnet; to codex', 'returned returned missing'],
    ['sonnet says; to opus; to sonnet; to opus', 'returned returned missing'],
    ['sonnet says; to opus; opus says; to sonnet', 'missing missing'],
    ['sonnet says; to opus; owner moves in_review; owner moves todo; to sonnet', 'missing missing'],
    ['sonnet says; to opus in_review; to sonnet', 'missing untouched'],
    ['sonnet says; to opus; to sonnet in_progress', 'missing untouched'],
    ['sonnet says; to opus; to codex; to sonnet', 'missing untouched untouched'],
  ],
  'a note': [
    ['sonnet notes; to opus', 'present'],
    ['sonnet notes; sonnet says; sonnet moves in_review; to opus', 'present'],
    [`${RAN}; sonnet notes; to opus`, 'present'],
    [`sonnet notes; ${RAN}; sonnet notes; to opus`, 'present'],
    ['sonnet runs; sonnet notes; to opus', 'present'],
    ['sonnet says; to opus; owner waives 2; sonnet notes', 'present'],
    ['sonnet notes; to opus; opus runs; opus works', 'present'],
  ],
  'a waiver': [
    ['sonnet says; to opus; owner waives 2', 'waived'],
    [`sonnet notes; ${RAN}; to opus; owner waives 2`, 'waived'],
    ['sonnet runs; to opus; owner waives 2', 'waived'],
    ['sonnet says; to opus; opus says; to codex; owner waives 3', 'missing waived'],
  ],
  'nobody holding it': [
    ['sonnet says; to nobody; owner moves in_progress; to opus', 'missing first_assignment'],
  ],
  'an idle holder': [
    ['to opus', 'untouched'],
    ['owner says; codex says; to opus in_progress', 'untouched'],
    ['sonnet notes; to opus in_review; to codex', 'present untouched'],
    ['owner moves in_progress; to opus', 'missing'],
    ['owner moves in_progress; owner moves todo; to opus', 'missing'],
    ['sonnet notes; to nobody; to opus in_progress; to codex', 'present first_assignment missing'],
  ],
  'review after one run': [
    [`${RAN}; to lead in_review`, 'single_run_review'],
    [`${RAN}; sonnet moves in_review; to lead`, 'single_run_review'],
    ['sonnet runs; to lead in_review', 'single_run_review'],
    [`${RAN}; to lead in_review; lead says next; to sonnet todo; ${RAN}`, 'single_run_review present'],
    [`${RAN}; to lead in_review; to opus; to lead`, 'single_run_review returned returned'],
    [`${RAN}; to lead in_review; to opus`, 'missing untouched'],
    [`${RAN}; to lead`, 'missing'],
    [`${RAN}; to opus in_review`, 'missing'],
    [`${RAN}; ${RAN}; to lead in_review`, 'missing'],
    ['sonnet says; to lead in_review', 'missing'],
    ['to opus; opus runs; opus ends; to lead in_review', 'untouched missing'],
  ],
  'a live execution': [
    ['sonnet runs; to opus', 'pending'],
    ['sonnet runs; sonnet notes; sonnet works; to opus', 'pending'],
    ['sonnet runs; to opus; sonnet works; sonnet notes', 'present'],
    ['sonnet runs; to opus; sonnet ends', 'missing'],
    ['sonnet runs; to opus; sonnet notes; sonnet works; sonnet ends', 'stale'],
    ['sonnet says; to opus; opus runs', 'missing'],
  ],
  'work after the note': [
    [`sonnet notes; ${RAN}; to opus`, 'stale'],
    [`sonnet notes; to opus; to sonnet; ${RAN}; to codex`, 'returned returned stale'],
    [`sonnet notes; ${RAN}; to opus; sonnet notes`, 'present'],
  ],
  'no note': [
    ['sonnet says; to opus', 'missing'],
    ['sonnet moves in_progress; to nobody', 'missing'],
    ['sonnet notes; to opus; opus notes; to sonnet; sonnet says; to codex', 'present present missing'],
  ],
  'a change of model within a stint': [
    [`${RAN}; sonnet switches`, 'missing'],
    [`${RAN}; sonnet notes; sonnet switches`, 'present'],
    [`sonnet notes; ${RAN}; sonnet switches`, 'stale'],
    [`${RAN}; sonnet notes; sonnet switches; ${RAN}; to opus`, 'present stale'],
    [`${RAN}; sonnet switches; sonnet notes; to opus`, 'present present'],
    ['sonnet runs; sonnet switches', 'missing'],
    [`${RAN}; sonnet switches; sonnet switches`, 'missing missing'],
    [`${RAN}; sonnet switches; owner waives 2; to opus`, 'waived missing'],
  ],
};

describe.each(Object.entries(TABLE))('%s', (_, rows) => {
  test.each(rows)('%s → %s', (story, states) => {
    expect(statesOf(`to sonnet; ${story}`).join(' ')).toBe(`first_assignment ${states}`);
  });
});

test('undoing a first assignment leaves the next one the first', () => {
  expect(statesOf('to sonnet; to nobody; to opus')).toEqual(['returned', 'returned', 'first_assignment']);
});

test('work may have been done elsewhere on a task first assigned past To do', () => {
  expect(statesOf('to sonnet in_progress; to opus')).toEqual(['first_assignment', 'missing']);
});

test.each([
  ['to sonnet; sonnet notes; to opus; to codex', 'sonnet'],
  ['to sonnet; sonnet notes; to opus; to codex; to lead', 'sonnet'],
  ['to sonnet; sonnet notes; to opus; opus says; to codex; to lead', undefined],
])('an untouched transfer says whose note still stands: %s', (story, standing) => {
  const last = [...noteStates(historyOf(story)).values()].at(-1);
  expect(last).toEqual({ state: 'not_needed', reason: 'untouched', standing });
});

test('work is ordered by when it was done, not by when it was reported', () => {
  const history = historyOf(`to sonnet; sonnet notes; ${RAN}; to opus`);
  history.work[0].moment = { ...history.work[0].moment, at: '2026-03-01T08:59:00.000Z' };
  expect(noteStates(history).get(2).state).toBe('present');
});
