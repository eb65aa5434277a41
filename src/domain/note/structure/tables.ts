import { maskCode } from '../inline.ts';

export function isTableRule(line: string): boolean {
  return (
    line.includes('|') && line.includes('-') && !/^\s*- /.test(line.slice(0, 8)) && /^[\s|:-]+$/.test(line)
  );
}

/** A pipe that is escaped or inside backticks belongs to its cell, as in `make | tee log`. */
export function splitCells(line: string): string[] {
  const row = line.trim();
  const cells: string[] = [];
  let start = 0;
  for (const pipe of maskCode(row).matchAll(/(?<!\\)\|/g)) {
    if (pipe.index > 0) cells.push(row.slice(start, pipe.index));
    start = pipe.index + 1;
  }
  if (start < row.length) cells.push(row.slice(start));
  return cells.map((cell) => cell.trim().replaceAll('\\|', '|'));
}
