import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isAlias,
  isCollection,
  isNode,
  Lexer,
  Parser,
  visit,
} from 'yaml';
import { LIMITS } from '../limits.ts';

export interface Fault {
  cause: ErrorCode | 'nesting' | 'expansion' | 'alias' | 'tag' | 'key' | 'documents';
  offset: number;
}

/** Where and why `loadData` refused a text. It expands no alias, and stops at the nesting limit. */
export function locateFault(source: string): Fault {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const openQuotes: [start: number, end: number][] = [];
  let previous = '';
  for (const lexeme of new Lexer().lex(source)) {
    const { offset } = parser;
    if (lexeme === ',' && previous === ',') return { cause: 'UNEXPECTED_TOKEN', offset };
    if (/^["']/.test(lexeme) && lexeme.includes('\n')) openQuotes.push([offset, offset + lexeme.length]);
    if (lexeme.trim() !== '') previous = lexeme;
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > LIMITS.nesting + 2) return { cause: 'nesting', offset };
    if (tokens.at(-1)?.type === 'error') break;
  }
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const [document, second] = composer.compose([...tokens, ...parser.end()]);
  const [error] = document?.errors.toSorted((a, b) => a.pos[0] - b.pos[0]) ?? [];
  if (error) {
    // A quote that is never closed is noticed lines later, where its text ends.
    const [offset] = error.pos;
    const quote = openQuotes.find(([start, end]) => start <= offset && offset <= end);
    return quote ? { cause: 'MISSING_CHAR', offset: quote[0] } : { cause: error.code, offset };
  }
  if (second) return { cause: 'documents', offset: second.range[0] };
  return (document && refusedNode(document)) ?? { cause: 'MULTILINE_IMPLICIT_KEY', offset: 0 };
}

function refusedNode(document: Document): Fault | undefined {
  const anchors = new Set<string>();
  let fault: Fault | undefined;
  let expansion: Fault | undefined;
  visit(document, (role, node, path) => {
    if (!isNode(node)) return;
    const offset = node.range?.[0] ?? 0;
    if (isAlias(node) && anchors.has(node.source)) expansion ??= { cause: 'expansion', offset };
    else if (isAlias(node)) fault = { cause: 'alias', offset };
    else if (node.tag) fault = { cause: 'tag', offset };
    else if (isCollection(node) && role === 'key') fault = { cause: 'key', offset };
    else if (isCollection(node) && path.filter(isCollection).length >= LIMITS.nesting)
      fault = { cause: 'nesting', offset };
    else if (node.anchor) anchors.add(node.anchor);
    return fault ? visit.BREAK : undefined;
  });
  return fault ?? expansion;
}
