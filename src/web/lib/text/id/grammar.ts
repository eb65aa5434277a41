export function number(value: number): string {
  return value.toLocaleString('id');
}

/** "1.200 tugas". A noun after a number is never doubled. */
export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}`;
}

/** "A, B, dan C". */
export function joined(items: string[]): string {
  return new Intl.ListFormat('id').format(items);
}
