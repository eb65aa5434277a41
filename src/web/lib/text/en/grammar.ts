export const YOU = 'You';

const plurals = new Intl.PluralRules('en');

/** A member's name inside a sentence. */
export function them(name: string): string {
  return name === YOU ? 'you' : name;
}

export function their(name: string): string {
  return name === YOU ? 'your' : `${name}’s`;
}

/** "1 task", "1,200 tasks". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${plurals.select(count) === 'one' ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
