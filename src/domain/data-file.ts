/** A file with such a name is offered as a packet, so broken YAML or JSON in it is refused rather than kept as text. */
export function isDataFile(name: string): boolean {
  return /\.(ya?ml|json)$/i.test(name);
}
