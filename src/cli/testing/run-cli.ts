import { execa } from 'execa';
import { builtCommand } from '../../../scripts/lib/paths.mjs';
import { testBoard } from '../../server/testing/test-board.ts';

/** A real board with the task T-1, and the built command pointed at it as the person `owner`. */
export async function cliBoard() {
  const board = await testBoard();
  const env = { TASUKI_URL: await board.serve(), TASUKI_ACTOR: 'owner' };
  await board.owner.createTask({ title: 'Oil the gate' });
  const tasuki = (args, options = {}) =>
    execa(process.execPath, [builtCommand, ...args], {
      reject: false,
      extendEnv: false,
      input: '',
      ...options,
      env: { ...env, ...options.env },
    });
  return { ...board, tasuki };
}
