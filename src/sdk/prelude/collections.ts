// What a class gets when it extends Map or Set. The builtin collections are values that cannot carry other fields.

export class MapBase<Key, Item> {
  readonly #entries = new Map<Key, Item>();

  constructor(entries?: Iterable<readonly [Key, Item]> | null) {
    for (const [key, item] of entries ?? []) this.set(key, item);
  }

  get size(): number {
    return this.#entries.size;
  }

  get(key: Key): Item | undefined {
    return this.#entries.get(key);
  }

  has(key: Key): boolean {
    return this.#entries.has(key);
  }

  set(key: Key, item: Item): this {
    this.#entries.set(key, item);
    return this;
  }

  delete(key: Key): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  forEach(visit: (item: Item, key: Key) => void): void {
    for (const [key, item] of this.#entries) visit(item, key);
  }

  *keys(): Iterable<Key> {
    yield* this.#entries.keys();
  }

  *values(): Iterable<Item> {
    yield* this.#entries.values();
  }

  *entries(): Iterable<[Key, Item]> {
    yield* this.#entries;
  }

  *[Symbol.iterator](): Iterator<[Key, Item]> {
    yield* this.#entries;
  }
}

export class SetBase<Member> {
  readonly #members = new Set<Member>();

  constructor(members?: Iterable<Member> | null) {
    for (const member of members ?? []) this.add(member);
  }

  get size(): number {
    return this.#members.size;
  }

  has(member: Member): boolean {
    return this.#members.has(member);
  }

  add(member: Member): this {
    this.#members.add(member);
    return this;
  }

  delete(member: Member): boolean {
    return this.#members.delete(member);
  }

  clear(): void {
    this.#members.clear();
  }

  forEach(visit: (member: Member, again: Member) => void): void {
    for (const member of this.#members) visit(member, member);
  }

  *keys(): Iterable<Member> {
    yield* this.#members;
  }

  *values(): Iterable<Member> {
    yield* this.#members;
  }

  *entries(): Iterable<[Member, Member]> {
    yield* this.#members.entries();
  }

  *[Symbol.iterator](): Iterator<Member> {
    yield* this.#members;
  }
}
