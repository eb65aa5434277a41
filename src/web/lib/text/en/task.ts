import type { Change } from '../../../../domain/schemas/transfer.ts';
import { their, them } from './grammar.ts';

export const task = {
  breadcrumb: 'Breadcrumb',
  missing: (id: string): string => `There is no task ${id}`,
  details: 'Details',
  edit: (field: string): string => `Edit ${field.toLowerCase()}`,
  addDescription: 'Add a description…',
  conflict: 'Someone changed this while you were editing. It now reads:',
  replace: 'Replace with mine',
  keepTheirs: 'Keep theirs',
  pinned: 'Pinned decisions',
  unpin: (decision: string): string => `Unpin: ${decision}`,
  blocking: 'Blocks',
  reopenFirst: 'Reopen the task to reassign it.',
  created: (creator: string): string => `Created by ${them(creator)}`,
  reassigned: (id: string, holder: string | null): string =>
    holder ? `${id} passed to ${them(holder)}.` : `${id} is unassigned.`,
  undone: 'Undone',

  chain: {
    label: 'Chain of holders',
    earlier: (count: number): string => `${count} earlier`,
    state: {
      present: 'Note',
      waived: 'Waived',
      not_needed: 'No note needed',
      pending: 'Note pending',
      stale: 'Stale note',
      missing: 'No note',
    },
    transfer: (from: string, to: string): string => `${from} → ${to}`,
    now: ({ field, to }: Change): string => (field === 'account' ? `account ${to}` : to),
    leavesOut: (fields: string[]): string => `It leaves out: ${fields.join('; ')}.`,
  },

  tabs: {
    label: 'History',
    conversation: 'Conversation',
    activity: 'Activity',
    executions: 'Executions',
    brief: 'What the next agent sees',
  },
  briefShort: 'Brief',
  latestNote: 'Latest note',
  earlier: 'Show earlier',
  quiet: 'Nothing has been said yet.',
  commentBy: (author: string): string => `Comment from ${them(author)}`,

  composer: {
    label: 'Comment',
    placeholder: 'Write a comment. Begin with “Handoff” to leave a note.',
    form: 'Handoff form',
    post: 'Comment',
    postNote: 'Post handoff',
    sending: 'Sending…',
    behalf: 'On behalf of',
    behalfOf: (member: string): string => `On behalf of ${member}`,
    yourself: 'As yourself',
    preview: 'Preview',
    covers: (holder: string): string => `Covers ${their(holder)} stint`,
    repairs: (holder: string): string => `Covers ${their(holder)} stint, and repairs its gap`,
    coversNone: 'Covers no stint',
  },

  event: {
    passed: (by: string, to: string | null): string => {
      if (to === null) return `${by} unassigned this.`;
      return by === to ? `${by} took this.` : `${by} passed this to ${them(to)}.`;
    },
    within: (change: string): string => `${change}.`,
    moved: (by: string, from: string, to: string): string => `${by} moved this from ${from} to ${to}.`,
    edited: (by: string, changes: string[]): string => `${by} ${changes.join(', ')}.`,
    changed: (field: string): string => `changed ${field}`,
    set: (field: string, value: string): string => `set ${field} to ${value}`,
    cleared: (field: string): string => `cleared ${field}`,
    noteRequested: (by: string, of: string): string => `${by} asked ${them(of)} for a note.`,
    handoff: (by: string): string => `${by} left a handoff note.`,
    plain: {
      'task.created': (by: string): string => `${by} created this task.`,
      'task.reordered': (by: string): string => `${by} reordered this on the board.`,
      'task.blocked': (): string => 'A task that blocks this was reopened.',
      'task.unblocked': (): string => 'Nothing blocks this any more.',
      'task.accepted': (by: string): string => `${by} accepted this.`,
      'task.sent_back': (by: string): string => `${by} sent this back.`,
      'transfer.waived': (by: string): string => `${by} waived a note.`,
      'comment.posted': (by: string): string => `${by} commented.`,
      'question.asked': (by: string): string => `${by} asked a question.`,
      'question.answered': (by: string): string => `${by} answered a question.`,
      'question.dismissed': (by: string): string => `${by} dismissed a question.`,
      'question.withdrawn': (): string => 'A question was withdrawn.',
      'question.left': (by: string): string => `${by} left a question to the next agent.`,
      'answer.delivered': (to: string): string => `An answer was delivered to ${them(to)}.`,
      'pin.added': (by: string): string => `${by} pinned a decision.`,
      'pin.removed': (by: string): string => `${by} unpinned a decision.`,
    },
  },
};
