const ESCAPES = new Map(Object.entries({ underscores: "__", dot: ".", dash: "-", slash: "/" }));

/** The property that a name stands for: `a__dash__b` is `a-b`, and `__namespace__` is `namespace`. */
export function unescaped(name: string): string {
  return name.replace(/__([a-z]+)__/g, (_, word: string) => ESCAPES.get(word) ?? word);
}
