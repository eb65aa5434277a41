// biome-ignore lint/suspicious/noControlCharactersInRegex: output pasted from a terminal is coloured with these
const COLOUR_CODE = /\x1b\[[\d;]{0,24}m/g;

/** The lines of a text, without what pasting adds: colours, no-break spaces, a shared indent or quote mark. */
export function toLines(text: string): string[] {
  const lines = text
    .replace(/^\uFEFF+/, '')
    .replace(COLOUR_CODE, '')
    .replace(/[\u00a0\u202f]/g, ' ')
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
