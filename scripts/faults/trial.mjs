import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../e2e/support/server-process.mjs';
import { builtCommand } from '../lib/paths.mjs';

const HEAP_MIB = 256;
const MEMORY_MIB = 512;

/** One fault on one empty store: its servers, the cap on their memory, and what there is to clear away. */
export class Trial {
  store;
  /** Those that are running. Requests go to no other address. */
  servers = [];
  #peak = 0;
  #cleanups = [];

  /** Prints the figures, and resolves with whether every check held. */
  async run(makeStore, fault) {
    const started = Date.now();
    const watch = setInterval(() => this.#enforceCap(), 100);
    try {
      this.store = await makeStore(this);
      await fault(this);
      this.#enforceCap();
      assert(this.#peak <= MEMORY_MIB, `A server took more than ${MEMORY_MIB} MiB.`);
      for (const server of this.servers) assert(memoryOf(server, 'VmRSS'), 'A server ended by itself.');
      return true;
    } catch (error) {
      console.error('FAILED:', error);
      for (const server of this.servers) console.error(server.output().slice(-2000));
      return false;
    } finally {
      clearInterval(watch);
      this.report('most memory of a server', `${this.#peak} MiB`);
      this.report('time', `${Math.round((Date.now() - started) / 1000)} s`);
      for (const server of [...this.servers]) await this.kill(server);
      for (const cleanup of this.#cleanups.reverse()) await cleanup();
    }
  }

  async start(count = this.store.servers) {
    const command = [process.execPath, `--max-old-space-size=${HEAP_MIB}`, builtCommand];
    const one = async () => this.servers.push(await startServer({ db: this.store.location, command }));
    await Promise.all(Array.from({ length: count }, one));
  }

  async kill(server) {
    this.#enforceCap();
    this.servers.splice(this.servers.indexOf(server), 1);
    await server.stop('SIGKILL');
  }

  folder() {
    const folder = mkdtempSync(join(tmpdir(), 'tasuki-faults-'));
    this.undo(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  defer(cleanup) {
    this.#cleanups.push(cleanup);
  }

  /** Like `defer`, but also when the suite is interrupted. */
  undo(cleanup) {
    process.prependOnceListener('exit', cleanup);
    this.defer(() => {
      process.off('exit', cleanup);
      cleanup();
    });
  }

  report(what, figure) {
    console.log(`  ${what.padEnd(46)} ${figure}`);
  }

  #enforceCap() {
    for (const server of this.servers) {
      const peak = memoryOf(server, 'VmHWM');
      this.#peak = Math.max(this.#peak, peak);
      if (peak > MEMORY_MIB) void server.stop('SIGKILL');
    }
  }
}

/** In MiB; 0 once the process has ended. */
export function memoryOf({ pid }, field) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    return Math.round(Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) / 1024);
  } catch {
    return 0;
  }
}
