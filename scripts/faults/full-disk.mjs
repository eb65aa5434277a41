import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from './audit.mjs';
import { must, until } from './call.mjs';
import { Load } from './load.mjs';

const FULL = '507 store_full';
/** The room left in each round, so that the disk fills at different points of a write. */
const ROOM_BYTES = [0, 20_000, 100_000, 500_000, 2_000_000];

export async function fullDisk(trial) {
  assert(process.getuid() === 0, 'This fault mounts a small tmpfs, which takes root.');
  const disk = trial.folder();
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=128m,mode=700', 'tmpfs', disk]);
  trial.undo(() => execFileSync('umount', ['--lazy', disk]));
  await trial.store.placeIn(disk);
  await trial.start();
  const load = await new Load(trial, { commentBytes: 16_000 }).start();

  const ballast = join(disk, 'ballast');
  for (const room of ROOM_BYTES) {
    const refused = load.failures[FULL] ?? 0;
    fill(ballast, disk, room);
    await until('writes are refused with 507', () => load.failures[FULL] >= refused + 50);
    for (const server of trial.servers) await must(server, 'GET', '/tasks');
    rmSync(ballast);
    await load.progress(50);
  }
  trial.report('times that the disk filled', ROOM_BYTES.length);
  await audit(trial, load, [FULL]);
}

function fill(ballast, disk, room) {
  const { bavail, bsize } = statfsSync(disk);
  try {
    writeFileSync(ballast, Buffer.alloc(bavail * bsize - room));
  } catch (error) {
    // The server has taken some of the room meanwhile.
    if (error.code !== 'ENOSPC') throw error;
  }
}
