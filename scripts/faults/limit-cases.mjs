const KB = 1024;
const MB = KB * KB;
/** As far over as still fits in a request, so that it is this limit that answers. */
const FAR = 3.5 * MB;
const TASK = '{"title":"Padded"}';

const lines = (bytes) => `+${'word '.repeat(12)}ab\n`.repeat(bytes / 64);
const status = async (reply) => (await reply).status;

const text = (name, request) => ({
  name: `${name} (bytes)`,
  under: [256 * KB, 201],
  over: [FAR, 413],
  attempt: (send, size, task) => status(send('POST', ...request(lines(size), task))),
});

const note = (name, under, over, write) => ({
  name,
  under: [under, 'read as a note'],
  over: [over, 'kept as text'],
  async attempt(send, size, task) {
    const { status, answer } = await send('POST', `${task}/comments`, { body: write(size), kind: 'handoff' });
    if (status !== 201) return status;
    return answer.handoff?.fields.nextStep?.[0]?.text === 'Ship' ? 'read as a note' : 'kept as text';
  },
});

const body = (name, stated) => ({
  name: `request body, ${name} (bytes)`,
  under: [4 * MB, 201],
  over: [200 * MB, 413],
  attempt: (send, size) => send.padded('/tasks', size - TASK.length, TASK, stated),
});

const nested = (levels) => `${'['.repeat(levels - 1)}1${']'.repeat(levels - 1)}`;

/** Each level repeats the one before it nine times. */
function aliases(levels) {
  const level = (_, index) => `a${index + 1}: &a${index + 1} [${Array(9).fill(`*a${index}`).join(', ')}]`;
  return ['a0: &a0 [x]', ...Array.from({ length: levels }, level)].join(', ');
}

async function execution(send, task) {
  return `/executions/${(await send('POST', `${task}/executions`, {}, { actor: 'agent' })).answer.id}`;
}

/** `under` and `over` are each a size and the outcome that it must have. */
export const LIMIT_CASES = [
  {
    name: 'title (characters)',
    under: [500, 201],
    over: [800_000, 413],
    attempt: (send, size) => status(send('POST', '/tasks', { title: '🎽'.repeat(size) })),
  },
  text('description', (description) => ['/tasks', { title: 'Long', description }]),
  text('comment', (body, task) => [`${task}/comments`, { body }]),
  text('note', (note, task) => [`${task}/transfers`, { to: 'owner', note }]),
  note('JSON note (levels)', 32, 100_000, (levels) => `{"next_step": "Ship", "x": ${nested(levels)}}`),
  note('YAML note (levels)', 32, 100_000, (levels) => `{next_step: Ship, x: ${nested(levels)}}`),
  note('YAML aliases (levels of nine)', 1, 30, (levels) => `{next_step: Ship, ${aliases(levels)}}`),
  {
    name: 'JSON request (levels)',
    under: [32, 200],
    over: [1_000_000, 413],
    async attempt(send, levels, task) {
      const edit = `{"usage": {"x": ${nested(levels - 1)}}}`;
      return status(send('PATCH', await execution(send, task), edit, { actor: 'agent' }));
    },
  },
  body('of stated length', true),
  body('in chunks', false),
  {
    name: 'diff (bytes)',
    under: [2 * MB, 'whole'],
    over: [FAR, `cut to ${2 * MB}`],
    async attempt(send, size, task) {
      const path = await execution(send, task);
      await send('PATCH', path, { diff: lines(size) }, { actor: 'agent' });
      const { diff, diffCut } = (await send('GET', path)).answer;
      return diffCut ? `cut to ${diff.length}` : diff.length === size && 'whole';
    },
  },
  {
    name: 'command output (bytes)',
    under: [4 * KB, 'whole'],
    over: [FAR, `cut to ${4 * KB}`],
    async attempt(send, size, task) {
      const path = `${await execution(send, task)}/events`;
      const events = [{ type: 'command', command: 'make', exitCode: 0, output: lines(size) }];
      await send('POST', path, { events }, { actor: 'agent' });
      const [{ output, outputCut }] = (await send('GET', path)).answer.items;
      return outputCut ? `cut to ${output.length}` : output.length === size && 'whole';
    },
  },
  {
    name: 'page (items)',
    under: [200, 200],
    over: [1_000_000_000, 422],
    attempt: (send, size) => status(send('GET', `/tasks?limit=${size}`)),
  },
  {
    name: 'lease (seconds)',
    under: [3600, 201],
    over: [1_000_000_000, 422],
    attempt: (send, leaseSeconds, task) =>
      status(send('POST', `${task}/executions`, { leaseSeconds }, { actor: 'agent' })),
  },
  {
    name: 'wait for an answer (seconds)',
    under: [25, 200],
    over: [1_000_000_000, 422],
    async attempt(send, seconds, task) {
      const { id } = (await send('POST', `${task}/questions`, { body: 'Which?' }, { actor: 'agent' })).answer;
      await send('POST', `/questions/${id}/answer`, { body: 'This.' });
      return status(send('GET', `/questions/${id}?wait=${seconds}`));
    },
  },
];
