import { board } from './en/board.ts';
import { common } from './en/common.ts';
import { data } from './en/data.ts';
import { handoff } from './en/handoff.ts';
import { inbox } from './en/inbox.ts';
import { members } from './en/members.ts';
import { notifications } from './en/notifications.ts';
import { palette } from './en/palette.ts';
import { redaction } from './en/redaction.ts';
import { runs } from './en/runs.ts';
import { selection } from './en/selection.ts';
import { shortcuts } from './en/shortcuts.ts';
import { signIn } from './en/sign-in.ts';
import { task } from './en/task.ts';
import { transfer } from './en/transfer.ts';
import { unread } from './en/unread.ts';

/**
 * The interface's text. Its type is what another language has to fill, with `insights` and `shifts`,
 * which their screens import themselves so that the first card does not wait for them.
 */
export const t = {
  locale: 'en-GB',
  common,
  transfer,
  board,
  data,
  members,
  task,
  handoff,
  inbox,
  runs,
  signIn,
  redaction,
  notifications,
  palette,
  shortcuts,
  selection,
  unread,
};
