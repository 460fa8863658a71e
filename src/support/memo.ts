interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** Runs `make` once for each key. Pass a WeakMap as `store` if the keys are short-lived objects. */
export function memoized<Key, Value>(
  make: (key: Key) => Value,
  store: Store<Key, Value> = new Map(),
): (key: Key) => Value {
  return (key) => {
    const known = store.get(key);
    if (known !== undefined || store.has(key)) return known as Value;
    const value = make(key);
    store.set(key, value);
    return value;
  };
}

/** Runs `make` once for all the arguments that have the same key. */
export function memoizedByKey<Argument, Value>(
  make: (argument: Argument) => Value,
  keyOf: (argument: Argument) => unknown,
): (argument: Argument) => Value {
  const values = new Map<unknown, Value>();
  return (argument) => {
    const key = keyOf(argument);
    if (!values.has(key)) values.set(key, make(argument));
    return values.get(key) as Value;
  };
}

export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}
