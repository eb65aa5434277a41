import type { StateInline } from 'markdown-it';

const RUN = /\*+|_+/y;
const DUNDER = /__[a-z][a-z0-9]{0,40}(?:_[a-z0-9]{1,40}){0,8}__/y;
const ALPHANUMERIC = /[A-Za-z0-9]/;
const PUNCTUATION = /[!-/:-@[-`{-~]/;

/** An inline rule that keeps the stars and underscores of paths, globs and identifiers as text. */
export function literalMarks(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  // A silent pass only looks for the end of a link's label, one character at a time.
  if (silent) return false;
  const dunder = matchAt(DUNDER, src, pos);
  const marks = dunder || matchAt(RUN, src, pos);
  if (!marks) return false;
  const end = pos + marks.length;
  if (!dunder && !isLiteral(marks, src.slice(Math.max(0, pos - 2), pos), src.slice(end, end + 2)))
    return false;
  state.pending += marks;
  state.pos = end;
  return true;
}

function matchAt(pattern: RegExp, text: string, position: number): string {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0] ?? '';
}

/** Judges a run of marks by the two characters on either side, so that the whole pass stays linear. */
function isLiteral(marks: string, before: string, after: string): boolean {
  const previous = before.slice(-1);
  const next = after.slice(0, 1);
  const touchesSlash = /[/\\]/.test(previous + next);
  const precedesExtension = /^\.[A-Za-z0-9{*]/.test(after);
  const insideWord = /[A-Za-z0-9]\.?$/.test(before) && ALPHANUMERIC.test(next);
  if (touchesSlash || precedesExtension || insideWord) return true;
  // Half of a glob such as *_test.go or test_*.
  if (marks === '_') return /^[^*]?\*$/.test(before) || /^\*[^*]?$/.test(after);
  // A lone star as in test_*, *-dev or count(*).
  return (
    marks === '*' && (/[_-]/.test(previous + next) || (PUNCTUATION.test(previous) && PUNCTUATION.test(next)))
  );
}
