export interface Tag {
  name: string;
  closes: boolean;
  attributes: string;
}

const TAG = /<(\/?)([\p{L}][\p{L}\p{N}_-]{0,59})((?: [^<>]{0,200})?)>/gu;
const FORMATTING = /^(?:a|b|i|em|strong|code|kbd|span|sub|sup|u|s|p|div|pre|table|t[rdh]|thead|tbody)$/;

/**
 * Returns a function that splits a line at its section tags. Only a tag that is both opened at the start
 * of a line and closed somewhere counts, which leaves `List<Cue>` and `<reason>` as text.
 */
export function tagSplitter(lines: string[]): (line: string) => (Tag | string)[] {
  const closed = new Set<string>();
  for (const line of lines) {
    for (const [, slash, name = ''] of line.includes('</') ? line.matchAll(TAG) : []) {
      if (slash && !FORMATTING.test(name)) closed.add(name);
    }
  }
  const open = new Set<string>();

  return (line) => {
    if (closed.size === 0 || !line.includes('<')) return [line];
    const parts: (Tag | string)[] = [];
    let position = 0;
    for (const match of line.matchAll(TAG)) {
      const [written, slash, name = '', attributes = ''] = match;
      const before = line.slice(position, match.index);
      if (slash ? !open.has(name) : !closed.has(name) || before.trimStart() !== '') continue;
      if (slash) open.delete(name);
      else open.add(name);
      if (before.trim()) parts.push(before.trim());
      parts.push({ name, closes: slash === '/', attributes: attributes.trim() });
      position = match.index + written.length;
    }
    if (position === 0) return [line];
    const rest = line.slice(position).trim();
    return rest ? [...parts, rest] : parts;
  };
}
