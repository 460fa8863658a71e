interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** `make`, run once for each key. Give a WeakMap as `store` where the keys are objects that come and go. */
export function memoized<Key, Value>(
  make: (key: Key) => Value,
  store: Store<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    let value = store.get(key);
    if (value === undefined) store.set(key, (value = make(key)));
    return value;
  };
}
