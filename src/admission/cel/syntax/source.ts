// What can be read from an expression's text without parsing it.

/** A string that is never closed runs to the end, so that it is not searched for again from each quotation mark. */
export const STRING_OR_COMMENT =
  /\b[bB]?[rR](?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"[^"]*"|'[^']*')|("""|'''|"|')(?:\\[^]|[^\\])*?(?:\1|\\?$)|\/\/.*/g;

const ESCAPES = new Map(Object.entries({ underscores: "__", dot: ".", dash: "-", slash: "/" }));

/** The property that a name stands for: `a__dash__b` is `a-b`, and `__namespace__` is `namespace`. */
export function unescaped(name: string): string {
  return name.replace(/__([a-z]+)__/g, (_, word: string) => ESCAPES.get(word) ?? word);
}

/** The chains of fields that start at `self`: `self.a.?b.size()` gives a, b. None if a macro may rebind it. */
export function fieldsOfSelf(expression: string): string[][] {
  const code = expression.replace(STRING_OR_COMMENT, '""');
  if (/[(,]\s*self\s*,/.test(code)) return [];
  const chains = code.matchAll(/(?=self)(?<![\w.?]|\.\s+)self((?:\.\??\w+\b(?!\s*\())+)/g);
  return [...chains].map(([, chain = ""]) => chain.split(/\.\??/).slice(1));
}
