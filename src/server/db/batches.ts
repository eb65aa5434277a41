/** Both stores cap the parameters of one statement, and one note can hold thousands of items. */
export function* batches<Item>(items: Item[], size = 500): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
