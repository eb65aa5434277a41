import type { Answer, Question } from '../../domain/schemas/question.ts';
import { insertComment } from '../comments/comment-row.ts';
import { flag, type QuestionRow, type TaskRow } from '../db/tables.ts';
import { liveExecutionOf } from '../executions/execution-row.ts';
import { commentId } from '../ids.ts';
import { tell } from '../messages/tell.ts';
import { followApproval } from '../operations/change-operation.ts';
import { Refusal } from '../refusal.ts';
import { escalateIfUnattended } from '../runners/after-run.ts';
import { resumeAgentPausedBy } from '../runners/pause.ts';
import { trigger } from '../runners/triggers.ts';
import { addPin } from '../tasks/pins.ts';
import { refreshTask } from '../tasks/refresh-task.ts';
import { taskAt } from '../tasks/task-row.ts';
import { record, requirePerson, type Write } from '../write.ts';
import { questionAt, toQuestion } from './queries.ts';
import { resolution } from './resolve.ts';

export async function answer(write: Write, id: string, input: Answer): Promise<Question> {
  const question = await questionAt(write.db, id);
  const task = await taskAt(write.db, question.task);
  if (!mayAnswerAsHolder(write, task, question)) {
    requirePerson(
      write,
      question.kind === 'open_question'
        ? 'answer this, or else the holder if another left it'
        : 'answer this',
    );
  }
  requireUnresolved(question);
  const said = wordsOf(question, input);

  const comment = await record(write, task.id, (event) => ({
    type: 'question.answered',
    question: id,
    comment: commentId.format(event),
  }));
  await insertComment(write, task, { id: comment, postedAs: 'answer', body: said });
  await passOn(write, task, question, comment);
  if (input.pin)
    await addPin(write, { task: task.id, comment, item: null, text: `${question.summary} — ${said}` });
  return settle(write, question, {
    ...resolution(write, 'answered'),
    answer: input.body ?? '',
    answerComment: comment,
    verified: flag(write.actor.signedIn),
    approved: input.approved === undefined ? null : flag(input.approved),
    // An agent that answers is the holder, so there is nobody left to tell.
    deliveredAt: write.actor.kind === 'agent' ? write.now : null,
  });
}

export async function dismiss(write: Write, id: string): Promise<Question> {
  requirePerson(write, 'dismiss a question');
  const question = requireUnresolved(await questionAt(write.db, id));
  const event = await record(write, question.task, { type: 'question.dismissed', question: id });
  if (question.kind !== 'open_question')
    await passOn(write, await taskAt(write.db, question.task), question, event);
  return settle(write, question, resolution(write, 'dismissed'));
}

export async function withdraw(write: Write, id: string): Promise<Question> {
  const question = await questionAt(write.db, id);
  if (question.author !== write.actor.handle) {
    throw new Refusal(
      403,
      'not_the_asker',
      `Only ${question.author}, who asked it, can withdraw this question.`,
    );
  }
  requireUnresolved(question);
  await record(write, question.task, { type: 'question.withdrawn', question: id });
  const withdrawn = await settle(write, question, resolution(write, 'withdrawn'));
  // While the task waited for this question, nothing more had to call a person to it.
  if (!(await liveExecutionOf(write.db, question.task)))
    await escalateIfUnattended(write, await taskAt(write.db, question.task));
  return withdrawn;
}

/** Takes an open question out of the Inbox. It stays unanswered on its note. */
export async function leaveToNextAgent(write: Write, id: string): Promise<Question> {
  requirePerson(write, 'leave a question to the next agent');
  const question = requireUnresolved(await questionAt(write.db, id));
  if (question.kind !== 'open_question') {
    throw new Refusal(
      409,
      'needs_a_person',
      `An agent is waiting for this ${question.kind}. Answer it, or dismiss it.`,
    );
  }
  if (!question.leftToNextAgent) await record(write, question.task, { type: 'question.left', question: id });
  return settle(write, question, { leftToNextAgent: 1 });
}

/** Lets the holder know, and go on. */
async function passOn(write: Write, task: TaskRow, question: QuestionRow, event: number): Promise<void> {
  if (write.actor.kind !== 'person') return;
  await tell(write, task, event, [task.assignee]);
  await trigger(write, task, 'answered', event);
  if (question.kind === 'escalation') await resumeAgentPausedBy(write, question.id);
}

function mayAnswerAsHolder({ actor }: Write, task: TaskRow, question: QuestionRow): boolean {
  return (
    question.kind === 'open_question' && task.assignee === actor.handle && question.author !== actor.handle
  );
}

function requireUnresolved(question: QuestionRow): QuestionRow {
  if (question.state === 'open') return question;
  const detail = `This was already ${question.state} by ${question.resolvedBy}. To add to it, post a comment.`;
  throw new Refusal(409, 'already_resolved', detail, { question: toQuestion(question) });
}

/** The answer as it reads among the comments. */
function wordsOf({ kind }: QuestionRow, { body = '', approved }: Answer): string {
  if (kind === 'approval') {
    if (approved === undefined)
      throw new Refusal(422, 'invalid', 'approved is required for an approval: true or false.');
    return `${approved ? 'Approved.' : 'Denied.'} ${body}`.trim();
  }
  if (approved !== undefined)
    throw new Refusal(422, 'invalid', 'approved is only for an approval. Send body alone.');
  if (body.trim() === '')
    throw new Refusal(422, 'invalid', 'body is required: the answer must not be empty.');
  return body;
}

async function settle(write: Write, question: QuestionRow, change: Partial<QuestionRow>): Promise<Question> {
  await write.db.updateTable('questions').set(change).where('id', '=', question.id).execute();
  if (question.kind === 'approval') await followApproval(write, { ...question, ...change });
  await refreshTask(write, await taskAt(write.db, question.task));
  return toQuestion({ ...question, ...change });
}
