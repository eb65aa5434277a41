import type { ExecutionEdit, RunEvent } from '../../domain/schemas/execution.ts';

interface RecordedRun {
  events: RunEvent[];
  report: ExecutionEdit;
}

export function changed(...paths: string[]): RunEvent[] {
  return paths.map((path) => ({ type: 'file', path }));
}

/** Its note will say that the tests passed, and will not list package.json. */
export const RETRY_RUN: RecordedRun = {
  events: [
    ...changed('src/payments/retry.ts', 'src/__tests__/retry.test.ts', 'package.json'),
    { type: 'command', command: 'npx tsc --noEmit', exitCode: 0 },
    {
      type: 'command',
      command: 'npm test -- retry',
      exitCode: 1,
      output:
        'FAIL retry > waits longer each time\n  expected 412 to be above 430\n\nTests  1 failed | 14 passed (15)',
    },
  ],
  report: {
    usage: { inputTokens: 148_300, outputTokens: 9200, costUsd: 0.58 },
    baseCommit: '4f2a9c1',
    diff: `--- a/src/payments/retry.ts
+++ b/src/payments/retry.ts
@@ -12,5 +12,7 @@ export async function charge(payment: Payment) {
-  return withRetries(() => send(payment));
+  // The gateway treats a repeated key as the same charge.
+  const idempotencyKey = \`payment-\${payment.id}\`;
+  return withRetries(() => send(payment, { idempotencyKey }));
 }
 
 function delay(attempt: number) {
   return jitter(200 * 2 ** attempt);
--- /dev/null
+++ b/src/__tests__/retry.test.ts
@@ -0,0 +1,5 @@
+test('charges once when the gateway times out', async () => {
+  gateway.timeOutOnce();
+  await charge(payment);
+  expect(gateway.charges).toHaveLength(1);
+});
--- a/package.json
+++ b/package.json
@@ -21,2 +21,3 @@
   "devDependencies": {
+    "seedrandom": "^3.0.5",
     "vitest": "^4.0.0"
`,
  },
};

export const SCHEDULE_RUN: RecordedRun = {
  events: [
    ...changed('src/jobs/schedule.ts', 'src/jobs/schedule.test.ts'),
    { type: 'command', command: 'npm test -- schedule', exitCode: 0, output: 'Tests  18 passed (18)' },
    { type: 'command', command: 'npm run lint', exitCode: 0 },
  ],
  report: {
    usage: { inputTokens: 52_700, outputTokens: 3300, costUsd: 0.21 },
    baseCommit: '4f2a9c1',
    diff: `--- a/src/jobs/schedule.ts
+++ b/src/jobs/schedule.ts
@@ -4,3 +4,3 @@
 export function nextRun(pattern: string, after: Date) {
-  return parseCron(pattern).next(after);
+  return new Schedule(pattern, { timeZone: SHOP_ZONE }).next(after);
 }
--- a/src/jobs/schedule.test.ts
+++ b/src/jobs/schedule.test.ts
@@ -30,0 +31,3 @@
+test('runs on the night the clocks change', () => {
+  expect(nextRun('30 2 * * *', beforeTheChange)).toEqual(thatNight);
+});
`,
  },
};
