import fc from 'fast-check';
import { expect, test } from 'vitest';
import { historyOf, statesOf } from './testing/story.ts';

const RUNS = { seed: 20_260_301, numRuns: 400 };
const AGENTS = ['sonnet', 'opus', 'codex'];
const GAPS = ['missing', 'stale'];

const member = fc.constantFrom(...AGENTS, 'lead');
const status = fc.constantFrom('todo', 'in_progress', 'in_review');
const step = fc.oneof(
  { weight: 3, arbitrary: fc.oneof(member, fc.constant('nobody')).map((to) => `to ${to}`) },
  fc.tuple(member, status).map(([to, next]) => `to ${to} ${next}`),
  fc.tuple(member, fc.constantFrom('says', 'notes')).map((words) => words.join(' ')),
  fc.tuple(member, status).map(([by, next]) => `${by} moves ${next}`),
  fc.constantFrom('@ says', '@ notes', '@ runs; @ works; @ ends', '@ runs; @ switches; @ ends'),
);

/** Steps that could happen, with "@" as the agent that holds the task. */
const stories = fc.array(step, { maxLength: 25, size: 'max' }).map((steps) => {
  let holder = 'nobody';
  return steps.flatMap((text) => {
    const [first, to] = text.split(' ');
    if (first === '@') return AGENTS.includes(holder) ? text.replaceAll('@', holder) : [];
    if (first !== 'to') return text;
    if (to === holder) return [];
    holder = to;
    return text;
  });
});

const states = (...parts) => statesOf(parts.flat().join('; '));
const transfers = (steps) => historyOf(steps.join('; ')).transfers;

test("a drop and its Undo, anywhere, change no other transfer's state", () => {
  const property = fc.property(stories, fc.nat(), fc.constantFrom('haiku', 'owner'), (steps, at, to) => {
    const before = steps.slice(0, at % (steps.length + 1));
    const earlier = transfers(before);
    const undone = [`to ${to}`, `to ${earlier.at(-1)?.to ?? 'nobody'}`];
    expect(states(before, undone, steps.slice(before.length))).toEqual(
      states(steps).toSpliced(earlier.length, 0, 'returned', 'returned'),
    );
  });
  fc.assert(property, RUNS);
});

test("an agent's late note repairs its latest stint and no other", () => {
  const property = fc.property(stories, fc.constantFrom(...AGENTS), (steps, agent) => {
    const before = states(steps);
    const kept = transfers(steps).filter(({ id }) => before[id - 1] !== 'returned');
    const began = kept.findLast(({ from, to }) => to === agent && from !== agent);
    const own = kept.filter(({ id, from }) => from === agent && id > began.id).map(({ id }) => id);
    expect(states(steps, `${agent} notes`)).toEqual(
      before.map((state, index) => (own.includes(index + 1) ? 'present' : state)),
    );
  });
  fc.assert(property, RUNS);
});

test('later transfers never hide a gap', () => {
  const onward = fc.shuffledSubarray([...AGENTS, 'lead', 'nobody']);
  const property = fc.property(stories, onward, (steps, holders) => {
    // A stop at a new member who acts keeps the rest from being an Undo.
    const later = ['to haiku', 'haiku says', ...holders.map((holder) => `to ${holder}`)];
    const after = states(steps, later);
    const gaps = [...states(steps).entries()].filter(([, state]) => GAPS.includes(state));
    expect(gaps.map(([index]) => [index, after[index]])).toEqual(gaps);
  });
  fc.assert(property, RUNS);
});

test('a person can repair every gap by naming it', () => {
  const property = fc.property(stories, (steps) => {
    const repairs = states(steps).flatMap((state, index) =>
      GAPS.includes(state) ? `owner says ${index + 1}` : [],
    );
    expect(states(steps, repairs).filter((state) => GAPS.includes(state))).toEqual([]);
  });
  fc.assert(property, RUNS);
});
