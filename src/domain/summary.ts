/** The first line of a text, without a heading or list mark, cut to fit a card or a list row. */
export function summarise(text: string, characters = 160): string {
  const first = text.trimStart().split('\n', 1)[0] ?? '';
  const line = first.replace(/^(?:#{1,6}|[-*>])\s+/, '').trim();
  const kept = [...line.slice(0, characters * 2)];
  return kept.length > characters ? `${kept.slice(0, characters - 1).join('')}…` : line;
}
