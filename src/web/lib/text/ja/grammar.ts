export function number(value: number): string {
  return value.toLocaleString('ja');
}

/** "1,200件": the counter for tasks, checks, files and most other things here. */
export function counted(count: number): string {
  return `${number(count)}件`;
}

export function list(items: string[]): string {
  return new Intl.ListFormat('ja').format(items);
}
