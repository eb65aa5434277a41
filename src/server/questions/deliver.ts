import type { Question } from '../../domain/schemas/question.ts';
import { findMember } from '../members/queries.ts';
import { type Board, record, transact } from '../write.ts';

/** Marks the answers that the reader is being given as delivered, if the reader is the agent that holds their task. */
export async function deliverAnswers(
  board: Board,
  reader: string | undefined,
  given: Question[],
): Promise<void> {
  const undelivered = given.filter(({ answer }) => answer?.deliveredAt === null);
  const member = reader && undelivered.length > 0 ? await findMember(board.db, reader) : undefined;
  if (member?.kind !== 'agent') return;

  await transact(board, member, async (write) => {
    for (const { id, answer } of undelivered) {
      const row = await write.db
        .updateTable('questions')
        .set({ deliveredAt: write.now })
        .where('id', '=', id)
        .where('deliveredAt', 'is', null)
        .where((eb) =>
          eb(
            eb.selectFrom('tasks').select('assignee').whereRef('tasks.id', '=', 'questions.task'),
            '=',
            member.handle,
          ),
        )
        .returning('task')
        .executeTakeFirst();
      if (!row || !answer) continue;
      await record(write, row.task, { type: 'answer.delivered', question: id });
      answer.deliveredAt = write.now;
    }
  });
}
