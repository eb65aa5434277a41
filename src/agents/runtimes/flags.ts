/** Whether the user passed one of these flags, in which case the runner leaves its own out. */
export function hasFlag(flags: string[], ...names: string[]): boolean {
  return flags.some((flag) => names.includes(flag.split('=')[0] ?? ''));
}
