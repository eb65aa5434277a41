import { spawnSync } from 'node:child_process';

/** Loopback starts down, and `ip` is often outside an ordinary user's PATH. */
const LOOPBACK_UP = ['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];

/**
 * How to run a command in a new network namespace that has only loopback.
 * @returns {{ unshareArgs: string[] } | { whyNot: string }} The command follows these arguments of `unshare`.
 */
export function loopbackOnly() {
  if (process.platform !== 'linux') return { whyNot: 'only Linux has network namespaces' };
  const asRoot = process.getuid() === 0 ? [] : ['--map-root-user'];
  const unshareArgs = [...asRoot, '--net', ...LOOPBACK_UP];
  const { error, status, stderr } = spawnSync('unshare', [...unshareArgs, 'true'], { encoding: 'utf8' });
  if (status === 0) return { unshareArgs };
  const cause = error?.message ?? stderr.trim();
  return { whyNot: `it takes util-linux, iproute2, and root or user namespaces (${cause})` };
}
