import { trimCharacters } from '../inline.ts';
import type { Block, Cell, Line } from '../structure/blocks.ts';
import { cleanTitle, findLabel } from '../structure/label.ts';
import { ITEM_PART } from '../structure/label-rules.ts';
import { writtenText } from '../structure/section.ts';
import { rowText } from './columns.ts';
import type { Entry, ItemShape } from './entry.ts';

/** A group's title is repeated on each of its items up to this size; a longer one opens only the first. */
const SHORT_TITLE = 24;
const SYMBOL_BULLET = /^(?:\p{Extended_Pictographic}|[✓✗☐☑□]|\[[ x]\])/u;

/** Divides a field's blocks into entries. `asides` is what belongs to no item, such as an HTML comment. */
export function toEntries(blocks: Block[], shape: ItemShape): { entries: Entry[]; asides: string[] } {
  const list = new EntryList(shape);
  const parts = splitAtHeadings(blocks);
  parts.forEach(({ heading, body }, index) => {
    const filled = body.filter((block) => block.kind !== 'blank' && block.kind !== 'rule');
    const enclosesNext =
      heading && filled.length === 0 && (parts[index + 1]?.heading?.level ?? 0) > heading.level;
    if (heading && !enclosesNext && isOneItem(heading.title, filled, shape)) {
      list.addTitled(heading.title, writtenText(body));
      return;
    }
    if (heading) list.openGroup(heading.title);
    list.addAll(body);
  });
  return list.finish();
}

type Heading = Block & { kind: 'heading' };

function splitAtHeadings(blocks: Block[]): { heading?: Heading; body: Block[] }[] {
  const parts: { heading?: Heading; body: Block[] }[] = [{ body: [] }];
  for (const block of blocks) {
    if (block.kind === 'heading') parts.push({ heading: block, body: [] });
    else parts.at(-1)?.body.push(block);
  }
  return parts;
}

/** Whether a sub-heading titles one item, or a group of them. */
function isOneItem(
  title: string,
  body: Block[],
  { startsItem, splitFence, titledItems }: ItemShape,
): boolean {
  if (startsItem) {
    const holdsItems = body.some(
      (block) =>
        block.kind === 'row' ||
        (block.kind === 'line' && startsItem(block.text)) ||
        (block.kind === 'fence' && splitFence?.(block.lines)),
    );
    if (holdsItems) return false;
    if (startsItem(title.replace(/^\d{1,3}\. /, ''))) return true;
  }
  const [first] = body;
  if (first?.kind === 'columns') return false;
  if (first?.kind !== 'line' || !first.listed) return true;
  return (
    !startsItem && (/^\W{0,4}(?:\w{1,10} )?\d/.test(title) || (Boolean(titledItems) && body.some(isItemPart)))
  );
}

function isItemPart(block: Block): boolean {
  const label = findLabel(block);
  return label !== null && label.style !== 'bare' && ITEM_PART.test(label.title);
}

class EntryList {
  private readonly entries: Entry[] = [];
  private readonly asides: string[] = [];
  /** The line that began the last entry, while more may still be added to that entry. */
  private opening: Line | null = null;
  private openingIsItem = false;
  private lastLine = '';
  private group = '';
  /** Titles that no item has shown yet. */
  private unshown: string[] = [];
  /** A lead-in's group ends at the first line that is indented less than its items. */
  private groupIndent = -1;
  private shownColumns = false;

  constructor(private readonly shape: ItemShape) {}

  openGroup(title: string, indent = -1): void {
    this.group = cleanTitle(title);
    this.unshown.push(this.group);
    this.groupIndent = indent;
    this.opening = null;
  }

  addTitled(title: string, body: string): void {
    this.group = '';
    this.push(title.replace(/^\d{1,3}[.)] /, ''), body ? [body] : []);
  }

  addAll(blocks: Block[]): void {
    blocks.forEach((block, index) => {
      const next = blocks[index + 1]?.kind === 'blank' ? blocks[index + 2] : blocks[index + 1];
      if (block.kind === 'line') this.addLine(block, blocks[index - 1]?.kind === 'line', next);
      else if (block.kind === 'fence') this.addFence(block);
      else if (block.kind === 'row') this.addRow(block.cells);
      else if (block.kind === 'comment' || (block.kind === 'columns' && next?.kind !== 'row'))
        this.asides.push(block.raw);
      if (block.kind === 'columns') this.shownColumns = false;
    });
  }

  finish(): { entries: Entry[]; asides: string[] } {
    return { entries: this.entries, asides: [...this.asides, ...this.unshown] };
  }

  private addLine(line: Line, adjacent: boolean, next: Block | undefined): void {
    if (line.text === '') return;
    const entry = this.entries.at(-1);
    const { opening } = this;
    const isItem = this.shape.startsItem?.(line.text) ?? false;
    const previous = this.lastLine;
    this.lastLine = line.text;

    if (entry && opening) {
      const nested = line.indent > opening.indent && (opening.listed || line.listed);
      const holdsItems =
        nested && line.listed && isItem && (!this.openingIsItem || /\/\W{0,3}$/.test(entry.head.slice(-4)));
      if (holdsItems && entry.details.length === 0) {
        // "- Created:" above nested paths titles them.
        this.entries.pop();
        this.openGroup(entry.prefix + entry.head, line.indent);
      } else if (!holdsItems && !line.listed && adjacent && wraps(previous, line, opening, isItem)) {
        if (entry.details.length === 0) entry.head += ` ${line.text}`;
        else entry.details.push(`${entry.details.pop()} ${line.text}`);
        return;
      } else if (
        (nested && !holdsItems) ||
        (!line.listed && !isItem && isItemPart(line) && !/decision|tried/i.test(line.text.slice(0, 12)))
      ) {
        entry.details.push(line.raw.trim());
        return;
      }
    }

    if (line.indent < this.groupIndent || (this.groupIndent >= 0 && !line.listed && !adjacent && opening)) {
      this.group = '';
      this.groupIndent = -1;
    }
    if (!line.listed && !isItem && leadsIn(line, next, this.shape)) {
      this.openGroup(line.text, next?.kind === 'line' ? next.indent : 0);
      return;
    }
    this.push(line.text, []);
    this.opening = line;
    this.openingIsItem = isItem;
  }

  private addFence(fence: Block & { kind: 'fence' }): void {
    const entry = this.entries.at(-1);
    const isOutput =
      this.opening &&
      this.openingIsItem &&
      (fence.indent > this.opening.indent || this.lastLine.endsWith(':'));
    const items = isOutput ? null : this.shape.splitFence?.(fence.lines);
    if (items) {
      for (const [head = '', ...details] of items) this.push(head, details);
      // The sentence after a single command is most likely its result.
      if (items.length === 1) this.opening = { kind: 'line', raw: '', indent: 0, listed: false, text: '' };
    } else if (entry && this.unshown.length === 0) entry.details.push(fence.raw);
    else this.push('', [fence.raw]);
  }

  private addRow(all: Cell[]): void {
    const cells = all
      .filter((cell) => cell.text !== '')
      .map((cell) =>
        this.shownColumns && cell.column.length > SHORT_TITLE * 2 ? { ...cell, column: '' } : cell,
      );
    if (cells.length === 0) return;
    this.push(rowText(cells), [], cells);
    this.shownColumns = true;
  }

  private push(head: string, details: string[], cells?: Cell[]): void {
    const repeated = this.group !== '' && width(this.group) <= SHORT_TITLE ? [this.group] : [];
    const titles = this.unshown.length > 0 ? this.unshown : repeated;
    const prefix = titles.map((title) => (/[.。?!]$/.test(title) ? `${title} ` : `${title}: `)).join('');
    this.entries.push({ head, details, group: this.group.slice(-200), prefix, cells });
    this.unshown = [];
    this.opening = null;
  }
}

/** Whether an unmarked line goes on with the line before it. */
function wraps(previous: string, line: Line, opening: Line, isItem: boolean): boolean {
  if (opening.listed && line.indent > opening.indent) return true;
  if (SYMBOL_BULLET.test(line.text) || /^\*\*[^*]{1,60}(?:[:：]\*\*|\*\*[:：]|\*\*$)/.test(line.text))
    return false;
  if (isItem && !/(?:\b(?:and|with|the|in|of|via|to|by|ran)|[(+])$/.test(previous.slice(-8))) return false;
  if (opening.listed) return !/[:：]$/.test(line.text) && line.indent === opening.indent;
  if (/[.!?。！？)）]$/.test(trimCharacters(previous, '', '*_"')) && !/^[a-z]/.test(line.text)) return false;
  return (
    /[,，、:：]$/.test(previous) ||
    width(previous) >= 60 ||
    (/^[a-z]/.test(line.text) && /^[A-Z].{30}.*[^.?]$/.test(previous.slice(-200)))
  );
}

/** "Created:" or a bold line, above a list or a table. */
function leadsIn(line: Line, next: Block | undefined, { splitFence, startsItem }: ItemShape): boolean {
  if (!/[:：](?:\*\*)?$|^\*\*[^*]+\*\*$/.test(line.text)) return false;
  if (next?.kind === 'fence') return Boolean(splitFence?.(next.lines));
  if (next?.kind === 'line') return next.listed || Boolean(startsItem?.(next.text));
  return next?.kind === 'columns' || next?.kind === 'row';
}

/** Roughly the letters that the same words take in English. */
function width(text: string): number {
  return text.length > 200 ? text.length : text.replace(/[\u3000-\u9fff]/g, '...').length;
}
