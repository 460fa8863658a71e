import { languageTests } from "../support/language";

const DOCUMENTS = [
  { s: "a/b/c", t: "b", n: 2, words: ["tea", "ten", "to"], counts: [4, 1, 9], labels: { b: "1", a: "2" } },
  {},
  { s: "x", t: "a", n: 7, words: ["", "constructor"], counts: [0] },
];

describe("less common syntax", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "var",
        "var total = 0; for (var i = 0; i < counts.length; i++) { var last: number | undefined; if (counts[i]! > n) last = i; total += counts[i]!; } var total: number; deny(`${total} ${i} ${last}`);",
        "14 3 2",
      ],
      [
        "destructuring assignment",
        "let a, first, others; const into = { b: '' }; ({ a = 'none', b: into.b = 'none', ...others } = { ...labels, z: t } as Record<string, string | undefined>); [first = 'empty'] = words; deny([a, into.b, Object.keys(others), first].join());",
        "2,1,z,tea",
      ],
      [
        "a tagged template",
        "const tag = (parts: TemplateStringsArray, ...values: unknown[]) => parts.raw.map((part, i) => part + String(values[i] ?? '')).join('|') + parts[1]!.length; deny(tag`a${n}\\n${t}`);",
        "a2|\\nb|1",
      ],
      ["namespaces", "deny(Text.Case.upper(t) + Text.LIMIT + twice(twice.by));", "B!34"],
      [
        "spread arguments of unknown length",
        "const name = (a?: string, b = 'none', ...rest: string[]) => `${b}:${a}:${rest.length}`; deny(name(...s.split('/')) + name(t, ...words));",
        "b:a:1tea:b:2",
      ],
      [
        "call, apply and bind",
        "function label(this: { name: string }, ...parts: string[]) { return this.name + parts.join(''); } const owner = { name: t }; deny([label.call(owner, s), label.apply(owner, words), label.bind(owner, '-')('x'), Math.max.apply(null, counts)].join());",
        "ba/b/c,bteatento,b-x,9",
      ],
      [
        "a function expression's own name",
        "deny(`${(function down(i: number): number { return i > 0 ? i + down(i - 1) : 0; })(n)}`);",
        "3",
      ],
    ],
    `namespace Text { const mark = "!"; export const LIMIT = 3; export namespace Case { export function upper(text: string) { return text.toUpperCase() + mark; } } }
function twice(value: number) { return value * 2; }
namespace twice { export const by = 2; }`,
  );
});
