/** Maps at most `limit` items at a time, and keeps their order. After a failure, no further item is started. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  limit: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = (function* (): Generator<[number, Item]> {
    yield* items.entries();
  })();
  // A worker that throws closes the shared generator, which stops the other workers too.
  async function worker(): Promise<void> {
    for (const [index, item] of waiting) results[index] = await work(item);
  }
  await Promise.all(Array.from({ length: limit }, worker));
  return results;
}
