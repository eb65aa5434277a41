// Runs a command with TASUKI_TEST_POSTGRES naming a scratch PostgreSQL, which is removed afterwards.
import { run } from './lib/run.mjs';
import { scratchPostgres } from './lib/scratch-postgres.mjs';
import { Failure, script } from './lib/script.mjs';

await script(async () => {
  const [program, ...args] = process.argv.slice(2);
  if (!program) throw new Failure('Name a command, as in: npm run with-postgres -- npm test');
  // A signal's default would skip the exit handler that removes the database.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => setImmediate(() => process.exit(1)));
  const postgres = await scratchPostgres();
  try {
    await run(program, args, { env: { ...process.env, TASUKI_TEST_POSTGRES: postgres.url } });
  } finally {
    await postgres.remove();
  }
});
