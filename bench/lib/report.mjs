import { availableParallelism, cpus, totalmem, type } from 'node:os';

/** What else the figures depend on, such as the browser, as each section comes to use it. */
export const software = new Set([`Node ${process.versions.node}`]);

export function number(value) {
  return value.toLocaleString('en-US', { maximumFractionDigits: value < 10 ? 1 : 0 });
}

export const ms = (value) => `${number(value)} ms`;

/** A row for a figure that may be at most `limit` times another. With no limit it is only reported. */
export function within(name, value, base, limit, unit = ms) {
  const figure = `${unit(value)} against ${unit(base)}: ${(value / base).toFixed(2)} times`;
  if (limit === undefined) return { name, figure, target: 'None' };
  return { name, figure, target: `At most ${limit} times`, met: value <= base * limit };
}

export function printReport(rows, { markdown }) {
  const verdict = ({ met }) => ({ true: 'met', false: 'missed' })[met] ?? '';
  const tables = [
    [
      ['Against Backlog.md', 'Tasks', 'Backlog.md', 'Tasuki', 'Times faster', 'Target', 'Result'],
      ...rows
        .filter((row) => row.peer)
        .map((row) => [
          row.name,
          number(row.tasks),
          ms(row.peer),
          ms(row.ours),
          (row.peer / row.ours).toFixed(1),
          String(row.target),
          verdict(row),
        ]),
    ],
    [
      ['Against itself', 'Figure', 'Target', 'Result'],
      ...rows.filter((row) => !row.peer).map((row) => [row.name, row.figure, row.target, verdict(row)]),
    ],
  ];
  const drawn = tables.filter((table) => table.length > 1).map(markdown ? asMarkdown : asColumns);
  console.log([...drawn, hardware()].join('\n\n'));
}

function hardware() {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  return `Medians, on ${machine} with ${number(totalmem() / 2 ** 30)} GiB, ${type()}, ${[...software].join(', ')}.`;
}

function asMarkdown([head, ...body]) {
  return [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function asColumns(table) {
  const widths = table[0].map((_, index) => Math.max(...table.map((cells) => cells[index].length)));
  const line = (cells) => cells.map((cell, index) => cell.padEnd(widths[index])).join('  ');
  return table.map((cells) => line(cells).trimEnd()).join('\n');
}
