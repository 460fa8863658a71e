/** Works on at most `most` items at once, and gives the results in the items' order. A failure starts no further item. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  most: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = (function* (): Generator<[number, Item]> {
    yield* items.entries();
  })();
  // A loop that throws closes the generator for the others too.
  async function takeTurns(): Promise<void> {
    for (const [index, item] of waiting) results[index] = await work(item);
  }
  await Promise.all(Array.from({ length: most }, takeTurns));
  return results;
}
