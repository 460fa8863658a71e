// How the name of a CRD's property is written in a rule.

const ESCAPES = new Map(Object.entries({ underscores: "__", dot: ".", dash: "-", slash: "/" }));
const WORDS = new Map([...ESCAPES].map(([word, sign]) => [sign, word]));

/** A reserved word may name a field, but not a variable. */
export function isReserved(name: string): boolean {
  return /^(as|break|const|continue|else|for|function|if|import|let|loop|namespace|package|return|var|void|while)$/.test(
    name,
  );
}

/** Undefined for a property that no rule can name. */
export function escaped(name: string): string | undefined {
  if (!/^(?!\d)[\w./-]+$/.test(name)) return undefined;
  if (isReserved(name) || /^(true|false|null|in)$/.test(name)) return `__${name}__`;
  return name.replace(/__|[./-]/g, (sign) => `__${WORDS.get(sign) ?? ""}__`);
}

/** The property that a name stands for: `a__dash__b` is `a-b`, and `__namespace__` is `namespace`. */
export function unescaped(name: string): string {
  return name.replace(/__([a-z]+)__/g, (_, word: string) => ESCAPES.get(word) ?? word);
}
