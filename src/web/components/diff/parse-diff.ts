export interface DiffFile {
  /** Empty for text that names no file. */
  path: string;
  change: 'added' | 'deleted' | 'renamed' | null;
  added: number;
  removed: number;
  /** From its first hunk on, as written. */
  lines: string[];
}

export interface DiffRow {
  kind: 'hunk' | 'added' | 'removed' | 'context';
  before?: number;
  after?: number;
  text: string;
}

const CHANGES = { 'new file': 'added', 'deleted file': 'deleted', 'rename to': 'renamed' } as const;

/** The files of a unified diff, which may be cut short or be no diff at all. */
export function parseDiff(diff: string): DiffFile[] {
  const files: DiffFile[] = [];
  const lines = diff.replace(/\n$/, '').split('\n');
  const begin = (path: string): DiffFile => {
    const file = { path, change: null, added: 0, removed: 0, lines: [] };
    files.push(file);
    return file;
  };
  let inHeader = false;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (line.startsWith('diff --git ')) {
      begin(pathOf(line.slice(Math.max(line.lastIndexOf(' b/'), line.lastIndexOf(' "b/'), 10) + 1)));
      inHeader = true;
    } else if (namesFile(lines, index)) {
      const next = lines[++index] ?? '';
      const file = (inHeader && files.at(-1)) || begin('');
      if (line.startsWith('--- /dev/null')) file.change = 'added';
      if (next.startsWith('+++ /dev/null')) file.change = 'deleted';
      file.path = pathOf((file.change === 'deleted' ? line : next).slice(4));
    } else {
      const file = files.at(-1) ?? begin('');
      inHeader &&= !line.startsWith('@@');
      if (inHeader) file.change = changeIn(line) ?? file.change;
      else addLine(file, line);
    }
  }
  return files;
}

/** Lines with their numbers on each side. */
export function numberLines(lines: string[]): DiffRow[] {
  let before = 1;
  let after = 1;
  return lines.map((line): DiffRow => {
    const hunk = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    if (hunk) [before, after] = [Number(hunk[1]), Number(hunk[2])];
    const text = line.slice(1);
    if (line.startsWith('+')) return { kind: 'added', after: after++, text };
    if (line.startsWith('-')) return { kind: 'removed', before: before++, text };
    if (line === '' || line.startsWith(' '))
      return { kind: 'context', before: before++, after: after++, text };
    return { kind: 'hunk', text: line };
  });
}

// A removed SQL comment also starts with "--- ", so all three lines are needed.
function namesFile(lines: string[], index: number): boolean {
  return ['--- ', '+++ ', '@@'].every((start, offset) => lines[index + offset]?.startsWith(start));
}

function changeIn(header: string): DiffFile['change'] {
  return Object.entries(CHANGES).find(([start]) => header.startsWith(start))?.[1] ?? null;
}

function addLine(file: DiffFile, line: string): void {
  file.lines.push(line);
  if (line.startsWith('+')) file.added++;
  if (line.startsWith('-')) file.removed++;
}

function pathOf(named: string): string {
  const [path = ''] = named.split('\t');
  return (path.startsWith('"') ? unquote(path) : path.trimEnd()).replace(/^[ab]\//, '');
}

/** Git writes the bytes of a name that is not ASCII in octal. */
function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(["\\])/g, (bytes, escaped?: string) => {
    const codes = bytes.split('\\').slice(1);
    return escaped ?? new TextDecoder().decode(Uint8Array.from(codes, (code) => Number.parseInt(code, 8)));
  });
}
