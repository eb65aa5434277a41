import type { BoardEvent } from '../../../domain/schemas/event.ts';
import { t } from '../../lib/text/t.ts';

/** The sentence for an event of an operation, the authority, a fact or a deadline, and null for any other. */
export function describeShiftEvent(event: BoardEvent, by: string): string | null {
  const text = t.shifts.event;
  switch (event.type) {
    case 'operation.changed':
      return text.operation[event.state](by, event.action);
    case 'operation.refused':
      return text.refused(by, event.action);
    case 'authority.changed':
      return text.authority(by);
    case 'fact.expired':
      return text.expired;
    case 'fact.checked':
      return (event.wrong ? text.wrong : text.renewed)(by);
    case 'task.overdue':
      return text.overdue;
    default:
      return null;
  }
}
