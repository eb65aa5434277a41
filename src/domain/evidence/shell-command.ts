import { parse } from 'shell-quote';

/** One simple command of a command line. */
export interface Step {
  /** The operator that joins it to the step before; empty for the first. */
  joint: string;
  /** Its words up to the first redirection, as one comparable string. */
  program: string;
  /** All of its words, likewise. */
  words: string;
}

type Token = { word: string } | { op: string };

const JOINTS = new Set(['&&', '||', '|', '|&', ';', ';;', '&', '(', ')']);
/** A shell starts a comment only at the start of a word. The parser would at any `#`, so those are disguised. */
const HASH_IN_WORD = /(?<=[^\s;&|()])#/g;
const SHELL = /(^|[\\/])(ba|z|da|k)?sh(\.exe)?$/;

/** Longer lines are scripts, which are searched as text rather than parsed. */
const PARSED_CHARACTERS = 4000;

/** The steps of a command line, without a shell wrapper or a leading `cd … &&`. Empty if it cannot be read. */
export function stepsOf(command: string, wrappers = 3): Step[] {
  if (command.length > PARSED_CHARACTERS) return [];
  const groups = split(tokensOf(command));
  while (isChangeOfFolder(groups[0]) && groups[1]?.joint === '&&') groups.shift();
  const script = groups.length === 1 && wrappers > 0 ? wrappedScript(groups[0]?.tokens ?? []) : undefined;
  if (script !== undefined) return stepsOf(script, wrappers - 1);
  return groups.map(({ joint, tokens }, index) => ({
    joint: index === 0 ? '' : joint,
    program: JSON.stringify(beforeRedirection(tokens)),
    words: JSON.stringify(tokens),
  }));
}

/** In any other line, the exit code may belong to a step other than the one that matters. */
export function isAndChain(steps: Step[]): boolean {
  return steps.every(({ joint }) => joint === '' || joint === '&&');
}

function tokensOf(command: string): Token[] {
  // The parser takes a line break for a space, and a comment for the end of everything.
  const lines = command.replace(/\\\r?\n/g, ' ').split(/\r?\n/);
  const line = lines.filter((text) => !/^\s*(#|$)/.test(text)).join(' ; ');
  try {
    return parse(line.replace(HASH_IN_WORD, '\uE000'), (name) => `$${name}`).flatMap((entry): Token[] => {
      if (typeof entry === 'string') return [{ word: entry }];
      if ('comment' in entry) return lines.length > 1 ? [{ op: ';' }, { word: entry.comment }] : [];
      return [entry.op === 'glob' ? { word: entry.pattern } : { op: entry.op }];
    });
  } catch {
    return [];
  }
}

interface Group {
  joint: string;
  tokens: Token[];
}

function split(tokens: Token[]): Group[] {
  const groups: Group[] = [{ joint: '', tokens: [] }];
  for (const token of tokens) {
    const last = groups.at(-1) as Group;
    if (!('op' in token && JOINTS.has(token.op))) last.tokens.push(token);
    // A line may break after an operator.
    else if (token.op !== ';' || last.tokens.length > 0) groups.push({ joint: token.op, tokens: [] });
  }
  const last = groups.at(-1) as Group;
  if (last.tokens.length === 0 && (last.joint === ';' || last.joint === '')) groups.pop();
  return groups;
}

function wordsOf(tokens: Token[]): string[] {
  return tokens.map((token) => ('word' in token ? token.word : token.op));
}

function isChangeOfFolder(group: Group | undefined): boolean {
  return group !== undefined && wordsOf(group.tokens)[0] === 'cd';
}

function wrappedScript(tokens: Token[]): string | undefined {
  const [shell = '', ...rest] = wordsOf(tokens);
  const script = rest.pop();
  const onlyFlags = rest.every((word) => word.startsWith('-'));
  return SHELL.test(shell) && onlyFlags && /^-[a-z]*c$/.test(rest.at(-1) ?? '') ? script : undefined;
}

function beforeRedirection(tokens: Token[]): string[] {
  const end = tokens.findIndex((token) => 'op' in token);
  if (end === -1) return wordsOf(tokens);
  const words = wordsOf(tokens.slice(0, end));
  return /^[012]$/.test(words.at(-1) ?? '') ? words.slice(0, -1) : words;
}
