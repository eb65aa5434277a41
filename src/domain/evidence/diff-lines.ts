export type DiffLines = [path: string, lines: { added: number; removed: number }][];

/** Lines added and removed in each file of a unified diff, which may have been cut short. */
export function diffLines(diff: string): DiffLines {
  const files: DiffLines = [];
  const lines = diff.split('\n');
  for (let index = 0; index < lines.length; index++) {
    const [line = '', next = '', hunk = ''] = lines.slice(index, index + 3);
    const counts = files.at(-1)?.[1];
    if (line.startsWith('--- ') && next.startsWith('+++ ') && hunk.startsWith('@@')) {
      const named = next.startsWith('+++ /dev/null') ? line : next;
      files.push([
        named
          .slice(4)
          .replace(/^[ab]\//, '')
          .trimEnd(),
        { added: 0, removed: 0 },
      ]);
      index++;
    } else if (counts && line.startsWith('+')) counts.added++;
    else if (counts && line.startsWith('-')) counts.removed++;
  }
  return files;
}
