/** Stands for a module, which is loaded when one of its exports is first read. After that it costs nothing. */
export function onFirstUse(load: () => unknown): object {
  const trap = new Proxy(
    {},
    {
      get(_, name): unknown {
        const exports = load() as object;
        Object.setPrototypeOf(standIn, exports);
        return Reflect.get(exports, name);
      },
    },
  );
  const standIn = Object.create(trap) as object;
  return standIn;
}
