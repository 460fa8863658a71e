/** `Object.groupBy(items, keyOf)` */
export function groupIntoObject<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => string,
): Record<string, Item[]> {
  const groups: Record<string, Item[]> = {};
  for (const [index, item] of [...items].entries()) (groups[keyOf(item, index)] ??= []).push(item);
  return groups;
}

/** `Map.groupBy(items, keyOf)` */
export function groupIntoMap<Key, Item>(
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const [index, item] of [...items].entries()) {
    const key = keyOf(item, index);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}
