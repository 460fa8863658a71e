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
      [
        "stored functions that use a later or a changing variable",
        "const all = words.map((word) => { let calls = 0; const entry = { show: (): string => entry.name + suffix + ++calls, name: word }; const suffix = word.length; return entry; }); deny(all.map((entry) => entry.show()).join() + all[0]?.show());",
        "tea31,ten31,to21tea32",
      ],
      [
        "a loop that changes its Set",
        "const open = new Set(counts); let log = ''; for (const count of open) { log += count; if (count === 4) open.delete(1); if (count === 9 && log.length < 3) { open.delete(4); open.add(4).add(n); } } deny(log);",
        "4942",
      ],
      [
        "loops that change their Map or object",
        "const sizes = new Map(words.map((word) => [word, word.length])); for (const key of sizes.keys()) if (key.endsWith('n')) sizes.delete(key); sizes.forEach((size, key) => { if (size === 2) sizes.set(key + '!', 0); }); const copy = { ...labels }; for (const key in copy) { delete copy.b; sizes.set(key, 1); } deny([...sizes.keys()].join());",
        "tea,to,to!,a",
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
