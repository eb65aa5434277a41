import { AGENTS, BATCH, taskAt } from './tasks.mjs';

/**
 * Makes one batch of tasks through the API. Each has a note. With more comments than that, some also change hands,
 * with and without a note, and some wait on a question, so that the Inbox and Insights have their share to read.
 */
export async function playBatch(board, batch, comments) {
  for (let place = 0; place < BATCH; place++) {
    const { title, description, agent, status, note, remark } = taskAt(batch * BATCH + place + 1);
    const busy = comments > 1;
    const handedOver = busy && place % 4 === 3;
    const first = handedOver ? AGENTS.find((other) => other !== agent) : agent;
    const asks = busy && place % 12 === 4;

    const { id } = await board.call('owner', 'POST', '/tasks', { title, description, assignee: first });
    const post = (actor, what, body) => board.call(actor, 'POST', `/tasks/${id}/${what}`, body);
    const setStatus = (actor, to) => board.call(actor, 'PATCH', `/tasks/${id}`, { status: to });
    if (status !== 'todo') await setStatus(first, 'in_progress');
    for (let count = asks ? 2 : 1; count < comments; count++)
      await post(first, 'comments', { body: remark(count) });
    const leavesGap = handedOver && place % 16 === 7;
    await post(first, 'comments', { body: leavesGap ? remark(comments) : note });
    if (handedOver) await post('owner', 'transfers', { to: agent });
    if (asks) await post(agent, 'questions', { body: 'May the old records be dropped?' });
    if (status === 'done') await setStatus('owner', 'done');
  }
}
