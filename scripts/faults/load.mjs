import { setTimeout as sleep } from 'node:timers/promises';
import { call, must, until } from './call.mjs';
import { follow } from './follower.mjs';

const WRITERS = 8;
const MOST_WRITES = 200_000;
const AGENTS = ['first', 'second'];

/**
 * Writers that each create a task, comment on it and pass it on, again and again, with a stream following.
 * A write that fails is repeated with its key, and one that was acknowledged never is.
 */
export class Load {
  /** `{ table, id, mark }` for each success. */
  acknowledged = [];
  /** How often each `status code` was answered, or `no answer`. */
  failures = {};
  inFlight = new Map();
  follower;
  #trial;
  #padding;
  #writers = [];
  #state = 'running';
  #marks = 0;

  constructor(trial, { commentBytes = 200 } = {}) {
    this.#trial = trial;
    this.#padding = () => crypto.getRandomValues(Buffer.alloc(commentBytes / 2)).toString('hex');
    trial.defer(() => {
      this.#state = 'abandoned';
    });
  }

  async start() {
    for (const handle of AGENTS)
      await must(this.#trial.servers[0], 'POST', '/members', { handle, kind: 'agent' });
    this.follower = follow(this.#trial);
    this.#writers = Array.from({ length: WRITERS }, () => this.#keepWriting());
    await this.progress(20);
    return this;
  }

  /** Resolves once this many more writes have been acknowledged. */
  progress(writes) {
    const goal = this.acknowledged.length + writes;
    return until('writes succeed', () => this.acknowledged.length >= goal);
  }

  /** Lets every write that was begun succeed. */
  async finish() {
    this.#state = 'finishing';
    let finished = false;
    void Promise.all(this.#writers).then(() => {
      finished = true;
    });
    await until('every write has succeeded', () => finished);
  }

  async #keepWriting() {
    while (this.#state === 'running' && this.#marks < MOST_WRITES) {
      const task = await this.#write('tasks', '/tasks', (title) => ({ title, assignee: AGENTS[0] }));
      await this.#write('comments', `/tasks/${task}/comments`, (mark) => ({
        body: `${mark} ${this.#padding()}`,
      }));
      await this.#write('transfers', `/tasks/${task}/transfers`, () => ({ to: AGENTS[1] }), task);
    }
  }

  async #write(table, path, bodyOf, task) {
    const key = `write-${String(++this.#marks).padStart(6, '0')}`;
    const body = bodyOf(key);
    while (this.#state !== 'abandoned') {
      const { servers } = this.#trial;
      const server = servers[Math.floor(Math.random() * servers.length)];
      const reply = server && (await this.#send(server, path, body, key));
      if (reply?.status === 201) {
        const { id } = reply.answer;
        this.acknowledged.push({ table, id: Number(id.replace(/\D+/, '')), mark: task ?? key });
        return id;
      }
      const failure = reply ? `${reply.status} ${reply.answer.code}` : 'no answer';
      if (server) this.failures[failure] = (this.failures[failure] ?? 0) + 1;
      await sleep(25);
    }
  }

  async #send(server, path, body, key) {
    this.inFlight.set(key, server);
    const reply = await call(server, 'POST', path, body, { key }).catch(() => undefined);
    this.inFlight.delete(key);
    return reply;
  }
}
