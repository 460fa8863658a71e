import { languageTests } from "../support/language";

const items = [
  { name: "a", size: 3, tags: ["x"] },
  { name: "b", on: true },
];
const DOCUMENTS = [
  {
    s: "kube-dns",
    t: "b",
    n: 3,
    k: 2,
    x: 0.5,
    words: ["b", "a"],
    counts: [4, 1],
    labels: { b: "1", a: "" },
    items,
    port: 80,
    anything: { a: [1, "z"] },
  },
  {},
  {
    s: "constructor",
    t: "toString",
    n: -1,
    maybe: "",
    port: "http",
    nested: { inner: { flag: false, text: "" } },
    anything: [null, [1, [2]], {}],
    items: [{ name: "" }],
  },
  {
    s: '{"a":{"b":[null,10.0]}}',
    t: "a",
    maybe: "m",
    port: "80",
    nested: { inner: null },
    anything: "text",
    labels: { a: null },
    items: items.toReversed(),
  },
];

describe("syntax", () => {
  const outside = `enum Level { Low, High = 5, Higher } enum Mode { On = "on", Off = "off" }
    const LIMITS = { a: 1, b: 2 } as const satisfies Record<string, number>;
    const SQUARES = new Map<number, number>(); for (const i of [1, 2, 3]) SQUARES.set(i, i * i);
    const SORTED = ["b", "a"].sort(); const UPPER = Object.keys(LIMITS).map((key) => key.toUpperCase());
    const isNamed = (item: Item): item is Item & { size: number } => item.size !== undefined;
    function each<T>(all: T[], visit: (one: T) => void): void { for (const one of all) visit(one); }
    const longerThan = (length: number) => (text: string) => text.length > length;
    function greet(name = "you", ...rest: string[]): string { return name + rest.length; }`;
  languageTests(
    DOCUMENTS,
    [
      [
        "destructuring an object",
        "const { inner: { text = 'none', flag } = {} } = nested ?? {}; const { [t]: one, ...others } = labels; deny(`${text} ${flag} ${one} ${Object.keys(others)}`);",
        "none undefined 1 a",
      ],
      [
        "destructuring an array",
        "const [first, , third = 'z', ...rest] = [...words, ...words]; deny(`${first}${third}${rest}`);",
        "bba",
      ],
      ["swapping", "let a = s, b = t; if (n > k) [a, b] = [b, a]; deny(a + b);", "bkube-dns"],
      [
        "spreading objects",
        "const all = { size: 0, extra: 1, ...items[1], ...(n > 0 && { on: false }) }; deny(`${all.size} ${all.name} ${all.on} ${Object.keys(all)}`);",
        "0 b false size,extra,name,on",
      ],
      [
        "spreading into a list's items",
        "for (const one of items.map((item, i) => ({ ...item, i }))) deny(`${one.i}${one.name}${one.size}`);",
        ["0a3", "1bundefined"],
      ],
      [
        "switch with fall-through",
        "switch (n) { case 1: deny('1'); default: deny('other'); case 2: case 4: deny('even'); break; case 5: deny('5'); }",
        ["other", "even"],
      ],
      [
        "spreading a spread",
        "const own = { z: s, ...labels }; deny(Object.entries({ a: t, y: t, ...own }).join());",
        "a,,y,b,z,kube-dns,b,1",
      ],
      ["String.raw", "deny(String.raw`\\d${n}\\n`);", "\\d3\\n"],
      ["a parsed exponent", "deny(`${2 ** (parseInt(`${port}`) % 9)} ${2 ** parseInt(s)}`);", "256 NaN"],
      ["switch on true", "switch (true) { case n < 0: deny('low'); break; case n < 5: deny('mid'); break; }", "mid"],
      ["logical assignment", "let a = maybe, b = n; a ??= 'x'; a ||= 'y'; b &&= b + 1; deny(a + b);", "x4"],
      [
        "typeof narrows",
        "deny(typeof port === 'string' ? port.toUpperCase() : typeof port === 'number' ? port.toFixed(1) : typeof port);",
        "80.0",
      ],
      [
        "comparing across types",
        "deny(`${port == 80} ${(port as number) > 9} ${(port as string) < 'a'} ${(port as string) + 1} ${maybe == null}`);",
        "true true false 81 true",
      ],
      ["a type guard", "deny(`${items.filter(isNamed).map(({ size }) => size + 1)}`);", "4"],
      [
        "enums",
        "deny(`${Level.Higher} ${Level[n + 2]} ${Object.values(Mode)} ${(t as Mode) === Mode.On}`);",
        "6 High on,off false",
      ],
      ["module constants", "deny(`${LIMITS[t as 'a']} ${SQUARES.get(n)} ${SORTED} ${UPPER}`);", "2 9 a,b A,B"],
      [
        "a helper that takes a callback",
        "each(items, ({ name, tags = [] }) => each(tags, (tag) => deny(name + tag)));",
        "ax",
      ],
      ["a function that makes a function", "deny(`${[s, t].filter(longerThan(n))}`);", "kube-dns"],
      ["default and rest parameters", "deny(greet(maybe, ...words) + greet());", "you2you0"],
      [
        "a closure that changes a variable",
        "let count = 0; const next = () => ++count; if (n > 0) next(); deny(`${next()} ${count}`);",
        "2 2",
      ],
      [
        "aliases of one array",
        "const a = [s]; const b = n > 0 ? a : []; b.push(t); deny(`${a} ${b}`);",
        "kube-dns,b kube-dns,b",
      ],
      ["delete", "const copy = { ...labels }; delete copy[t]; deny(`${Object.keys(copy)}`);", "a"],
      [
        "null and undefined differ",
        "const one = n > 0 ? null : maybe; deny(`${one} ${one === null} ${one === undefined} ${one ?? 'z'} ${typeof one}`);",
        "null true false z object",
      ],
      [
        "a value of unknown type",
        "const any = anything as { a?: unknown[] }; deny(`${typeof anything} ${Array.isArray(anything)} ${any?.a?.length} ${anything}`);",
        "object false 2 [object Object]",
      ],
      ["a run-time pattern", "deny(`${matchesPattern('^' + words.join('|') + '|(?i)DNS$', s)}`);", "true"],
      ["a run-time pattern that is not valid", "deny(`${matchesPattern(t + '(', s)}`);", "fails at 1"],
      [
        "parsed JSON",
        "try { const doc = JSON.parse(s); deny(`${doc.a.b[0]} ${doc.a.b[1] === 10} ${doc.c}`); } catch { deny('bad'); }",
        "bad",
      ],
      [
        "a variable set in try",
        "let doc: unknown; try { doc = JSON.parse(s); } catch (error) { deny('bad'); return; } deny(typeof doc);",
        "bad",
      ],
      [
        "catching a failure after a finding",
        "try { deny('first'); deny(nested!.inner!.text!); deny('last'); } catch { deny('caught'); }",
        ["first", "caught"],
      ],
    ],
    outside,
  );
});

describe("failures", () => {
  languageTests(DOCUMENTS, [
    ["replace the other findings", "deny('other');\ndeny(maybe!.trim());", "fails at 2"],
    [
      "are reported in execution order",
      "for (const item of items) {\ndeny(item.tags!.join());\ndeny(`${item.on!.toString()}`);\n}",
      "fails at 3",
    ],
    ["name the line of the property", "deny(nested!\n.inner!\n.text!);", "fails at 2"],
    ["of a method", "deny(maybe!\n.trim()\n.trim());", "fails at 2"],
    ["after a call", "deny(words.slice(9)\n[0]\n.trim());", "fails at 2"],
    ["in an optional chain", "deny(`${items[1]?.tags!\n.length}`);", "fails at 1"],
    ["of an index", "deny(items[5]\n.tags!\n[0]);", "fails at 2"],
    ["of an index on its own line", "deny(items[1].tags![\n0\n]);", "fails at 1"],
    ["of a destructuring", "const {\ninner,\n} =\nnested!; deny(`${inner?.text}`);", "fails at 2"],
    [
      "of a nested destructuring",
      "const {\ninner: {\ntext,\n},\n} = (nested ?? {}) as { inner: { text: string } }; deny(text);",
      "fails at 3",
    ],
    ["of an array pattern", "const [\nfirst,\n] =\nitems[1].tags!; deny(first);", "fails at 4"],
    ["of a parameter", "const f = (\n{\nname,\n}: Item) => name;\ndeny(f(items[5]));", "fails at 3"],
    ["of a loop", "for (const tag of\nitems[1]\n.tags!) deny(tag);", "fails at 3"],
    ["of a spread", "deny([\n...items[1]\n.tags!].join());", "fails at 3"],
    ["of a builtin", "deny(Object\n.keys(\nnested!).join());", "fails at 2"],
    [
      "of a read that always fails, and whose value a later loop would use",
      "const { name } = items[-3];\nfor (const w of words) deny(s.slice('ab'.indexOf(t.replace(/a+/u, name))) + w);",
      "fails at 1",
    ],
    ["of a throw", "if (n > 0)\nthrow new Error('no');\ndeny('after');", "fails at 2"],
    [
      "inside a helper",
      "function trimmed(text?: string) {\nreturn text!.trim();\n}\ndeny(trimmed(s) + trimmed(maybe));",
      "fails at 2",
    ],
    [
      "are not caused by `!` alone",
      "deny(`${maybe!} ${items[1].size! + 1} ${items[1].size! > 0}`);",
      "undefined NaN false",
    ],
  ]);
});
