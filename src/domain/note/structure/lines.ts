/** The lines of a text, without the indent or the quote mark that all of them share. */
export function toLines(text: string): string[] {
  const lines = text
    .replace(/^\uFEFF+/, '')
    .split(/\r\n|[\r\n]/)
    .map((line) => line.trimEnd());
  const quoted = lines.every((line) => line === '' || line.startsWith('>'));
  const bare = quoted ? lines.map((line) => line.replace(/^> ?/, '')) : lines;
  const shared = bare.reduce(
    (least, line) => (line ? Math.min(least, leadingSpace(line).length) : least),
    Infinity,
  );
  return bare
    .slice(Math.max(bare.findIndex(Boolean), 0), bare.findLastIndex(Boolean) + 1)
    .map((line) => line.slice(shared));
}

export function indentOf(line: string): number {
  return leadingSpace(line).replaceAll('\t', '    ').replaceAll('\u3000', '  ').length;
}

function leadingSpace(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}
