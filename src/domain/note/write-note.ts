import { FIELD_LABELS, FIELD_NAMES, type FieldName } from './fields.ts';

/**
 * Writes the seven-field form as a note. Each line of a value is one item, an empty value is absent, and
 * "None" says none. Fields are headings and items are bullets, because the parser never takes a bullet
 * under one of these headings for a label, whatever was typed.
 */
export function writeNote(values: Partial<Record<FieldName, string>>): string {
  const sections = FIELD_NAMES.flatMap((name) => {
    const items = itemsOf(values[name] ?? '');
    return items.length > 0 ? [`## ${FIELD_LABELS[name]}\n${items.join('\n')}`] : [];
  });
  return `${['Handoff', ...sections].join('\n\n')}\n`;
}

function itemsOf(value: string): string[] {
  return value
    .split(/[\r\n]/)
    .map((line) => line.trim().replace(/^(?:[-*+•]|\d{1,3}[.)])\s+/, ''))
    .filter((line) => line !== '')
    .map((line) => `- ${line}`);
}
