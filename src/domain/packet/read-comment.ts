import type { Handoff } from '../note/handoff.ts';
import { readHandoff } from '../note/parse-note.ts';
import { readPacket } from './read-packet.ts';

/** The handoff that a comment is, whether a packet or a note, or null when it is a plain comment. */
export function readComment(text: string, options: { postedAsHandoff: boolean }): Handoff | null {
  return readPacket(text) ?? readHandoff(text, options);
}
