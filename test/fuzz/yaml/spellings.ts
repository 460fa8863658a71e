// Generates YAML as people write it and as they get it wrong.
import fc from "fast-check";
import { Document, visit } from "yaml";

const WORDS = [
  ..."a b name app.kubernetes.io/name 8080 0 007 0x1F 1e3 1.50 -1 -0.0 1_000 100m .5 .inf 1e999 yes No on y ~ null true".split(
    " ",
  ),
  ..."- -- --- ... -f --flag=x a:b http://h/p?q=1#f a#b $(VAR) * << = % @a ? : , [ ] { } ' \" \\ | > & ! ` é 😀".split(
    " ",
  ),
  ...["", " ", "  ", "\n", "\n\n", "\t", ": ", " #", "\u00a0", "constructor", "__proto__", "2001-01-01", "1:30"],
];
const word = fc.constantFrom(...WORDS);
const text = fc.oneof(
  word,
  fc.array(word, { maxLength: 6 }).map((words) => words.join(" ")),
  fc.array(word, { maxLength: 3 }).map((words) => words.join("")),
);
const key = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(..."a b c d e f g h".split(" "), "k.io/x", "80", "a b") },
  text,
);

const { mapping } = fc.letrec<{ value: unknown; mapping: Map<string, unknown>; list: unknown[] }>((tie) => ({
  value: fc.oneof({ maxDepth: 4 }, text, fc.constantFrom(null, true, 1, -2.5, 1e21), tie("mapping"), tie("list")),
  mapping: fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map((entries) => new Map(entries)),
  list: fc.array(tie("value"), { maxLength: 3 }),
}));

const STYLES = ["PLAIN", "PLAIN", "PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_LITERAL", "BLOCK_FOLDED"] as const;

const written = fc
  .record({
    value: mapping,
    choices: fc.array(fc.nat(1000), { minLength: 20, maxLength: 20 }),
    indent: fc.constantFrom(2, 2, 4, 1),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 12, 30),
  })
  .map(({ value, choices, ...layout }) => {
    let next = 0;
    const choose = (count: number): number => (choices[next++ % choices.length] ?? 0) % count;
    const document = new Document(value);
    visit(document, {
      Collection(_, node): void {
        node.flow = choose(6) === 1;
      },
      Scalar(place, node): void {
        if (typeof node.value === "string") node.type = STYLES[choose(place === "key" ? 5 : STYLES.length)];
        if (place !== "key" && choose(12) === 1) node.comment = " note: 'x";
        if (choose(12) === 1) node.spaceBefore = true;
      },
    });
    return document.toString({ ...layout, minContentWidth: 4, doubleQuotedMinMultiLineLength: 4 });
  });

const json = fc
  .tuple(fc.dictionary(key, fc.jsonValue({ maxDepth: 3 })), fc.constantFrom("", "  ", "\t"))
  .map(([value, indent]) => JSON.stringify(value, undefined, indent));

const slip = fc.tuple(
  fc.nat(),
  fc.nat(2),
  fc.oneof(word, fc.constantFrom("", " ", "\n", "\n  ", "- ", "\n# c\n", "&x ", "*x", "<<: ")),
);

export const spellings = fc
  .tuple(
    fc.oneof({ weight: 6, arbitrary: written }, json),
    fc.array(slip, { maxLength: 2 }),
    fc.constantFrom("\n", "\n", "\r\n"),
  )
  .map(([clean, slips, ending]) =>
    slips
      .reduce((text, [at, removed, added]) => {
        const start = at % (text.length + 1);
        return text.slice(0, start) + added + text.slice(start + removed);
      }, clean)
      .replaceAll("\n", ending)
      .toWellFormed(),
  );
