import type { BoardEvent } from '../../../../domain/schemas/event.ts';
import { t } from '../../../lib/text/t.ts';

/** The sentence for an event of an execution or a branch, and null for any other. */
export function describeRunEvent(event: BoardEvent, by: string): string | null {
  const text = t.runs.event;
  switch (event.type) {
    case 'execution.started':
      return text.started(by, event.number, t.runs.trigger[event.trigger]);
    case 'execution.ended': {
      const hindered = new Set(event.hindrances.map(({ kind }) => text.hindered(t.runs.hindrance[kind])));
      return t.common.sentences([text.ended[event.state](event.number, by), ...hindered]);
    }
    case 'execution.revived':
      return text.revived(event.number);
    case 'execution.thinking_dropped': {
      const reasons = new Map(Object.entries(text.dropReasons));
      return text.thinkingDropped(by, reasons.get(event.reason) ?? event.reason);
    }
    case 'workspace.reported':
      return event.merged ? text.merged(event.branch) : text.reported(by, event.branch);
    default:
      return null;
  }
}
