import { expect, test } from 'vitest';
import { mcpBoard } from '../testing/mcp-board.ts';

const task = 'T-1';

test('an agent asks, claims once approved, settles, and is never told to act twice', async () => {
  const { owner, agent } = await mcpBoard();
  const { call, fail } = await agent('sonnet');
  await owner.transfer(task, { to: 'sonnet' });
  await owner.setAuthority(task, { needsApproval: ['refund'] });
  const claim = { task, action: 'refund', key: 'ORD-1/refund', summary: '$5' };
  const [, operation, question] = (await call('claim_operation', claim)).match(
    /^Not claimed: operation (\S+).*"(.+)"/,
  );
  await owner.answer(question, { approved: true });
  expect(await call('claim_operation', claim)).toMatch(/^Claimed/);
  expect(await fail('claim_operation', claim)).toContain('Do not carry it out again');
  expect(await fail('settle_operation', { operation, state: 'confirmed' })).toContain('receipt is required');
  const settlement = { operation, state: 'confirmed', receipt: 'RF-1' };
  for (const _ of [1, 2]) expect(await call('settle_operation', settlement)).toContain('is confirmed');
});

test('an agent renews an expired fact by the ids in its brief, or marks it wrong', async () => {
  const { owner, agent } = await mcpBoard();
  const { call } = await agent('sonnet');
  const verified_facts = [{ text: 'At the depot', evidence: 'SCAN-1', expires_at: '2020-01-01T00:00:00Z' }];
  await owner.comment(task, {
    body: JSON.stringify({ goal: 'Find it', verified_facts, next_steps: ['Call'] }),
  });
  const [, comment, fact] = (await call('get_brief', { task })).match(
    /renew_fact: comment (\S+), fact (\S+)\)/,
  );
  expect(await call('renew_fact', { comment, fact, evidence: 'SCAN-2' })).toContain('verified until');
  expect(await call('renew_fact', { comment, fact, evidence: 'Gone', wrong: true })).toContain('is wrong');
});
