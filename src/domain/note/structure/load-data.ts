import { Composer, CST, isAlias, isMap, isScalar, isSeq, Lexer, Parser } from 'yaml';
import { LIMITS } from '../../limits.ts';

/** Scalars stay as written (`1.10`, `no`), and a mapping keeps its order and its repeated keys. */
export type Data = string | Data[] | Mapping;

export interface Mapping {
  entries: [key: string, value: Data][];
}

export interface Loaded {
  data: Data;
  comments: string[];
}

/** How much aliases may add to a document, in characters. */
const ALIAS_ALLOWANCE = 64 * 1024;

class Refused extends Error {}

/** One YAML or JSON document, or null when it is invalid, tagged, nested too deeply or expands too far. */
export function loadData(text: string): Loaded | null {
  try {
    const { tokens, comments } = tokenize(text);
    // The library's check for repeated keys is quadratic.
    const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
    const [document, second] = composer.compose(tokens);
    if (!document || second || document.errors.length > 0) return null;
    return { data: convert(document.contents, text.length * 4 + ALIAS_ALLOWANCE), comments };
  } catch (error) {
    if (error instanceof Refused) return null;
    throw error;
  }
}

export function isMapping(data: Data): data is Mapping {
  return typeof data !== 'string' && !Array.isArray(data);
}

/** Feeds the parser by hand, to stop at the nesting limit before its recursion gets deep. */
function tokenize(text: string): { tokens: CST.Token[]; comments: string[] } {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const comments: string[] = [];
  let previous = '';
  for (const lexeme of new Lexer().lex(text)) {
    if (previous !== CST.SCALAR && lexeme.startsWith('#')) comments.push(lexeme);
    // The library takes a stack trace for each error, and a run of commas is an error to the byte.
    if (lexeme === ',' && previous === ',') throw new Refused();
    if (previous === CST.SCALAR || lexeme.trim() !== '') previous = lexeme;
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error' || token.type === 'directive') throw new Refused();
      tokens.push(token);
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) throw new Refused();
  }
  return { tokens: [...tokens, ...parser.end()], comments };
}

/** Resolves aliases here, because the library walks the whole document for each one. */
function convert(root: unknown, allowance: number): Data {
  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  let left = allowance;

  function visit(node: unknown, depth: number): Data {
    left -= isScalar(node) ? String(node.value).length + 1 : 2;
    if (left < 0) throw new Refused();
    if (isAlias(node)) {
      if (!targets.has(node)) targets.set(node, anchors.get(node.source));
      if (!targets.get(node)) throw new Refused();
      return visit(targets.get(node), depth);
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return '';
    if (node.tag) throw new Refused();
    if (node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node)) return String(node.value ?? '');
    if (depth >= LIMITS.nesting) throw new Refused();
    if (isSeq(node)) return node.items.map((item) => visit(item, depth + 1));
    return {
      entries: node.items.map((pair) => {
        const key = visit(pair.key, depth + 1);
        if (typeof key !== 'string') throw new Refused();
        return [key, visit(pair.value, depth + 1)];
      }),
    };
  }
  return visit(root, 0);
}
