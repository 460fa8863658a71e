import { languageTests } from "../support/language";

const items = [
  { name: "a", size: 3, tags: ["x", "y"] },
  { name: "b", on: true },
  { name: "a", size: 7, tags: ["y"] },
  { name: "c", size: 7, on: false, tags: [] },
];
const DOCUMENTS = [
  {
    s: "10.0.0.1",
    n: 3,
    k: 2,
    words: ["b", "a", "b", "10", "2"],
    counts: [4, -1, 9, 9, 2],
    labels: { b: "1", a: "2" },
    items,
  },
  {},
  { s: "x", n: -1, k: 0, words: ["constructor", "__proto__", "constructor"], counts: [0], items: [{ name: "" }] },
  { s: "1.2", n: 9, k: -2, words: [""], counts: [-5, -2, -9], labels: { 2: "", 10: "z" }, items: items.toReversed() },
];

describe("accumulators", () => {
  languageTests(DOCUMENTS, [
    ["a sum", "let total = 0; for (const c of counts) if (c > 0) total += c; else total -= 1; deny(`${total}`);", "23"],
    [
      "a Map of one pair",
      "const most = new Map<string, number>(); for (const c of counts) for (const [key, i] of new Map(([maybe ?? 'none'] as string[]).map((w, at): [string, number] => [w, at]))) most.set(key, Math.max(most.get(key) ?? 0, c + i)); deny([...most].join(';'));",
      "none,9",
    ],
    [
      "a running sum",
      "let total = 0; for (const c of counts) { total += c; if (total > 10) deny(`${total}`); }",
      ["12", "21", "23"],
    ],
    ["a counter", "let i = 0; for (const w of words) deny(`${i++}${w}`);", ["0b", "1a", "2b", "310", "42"]],
    ["a product", "let all = 1; for (const c of counts) all *= c; deny(`${all}`);", "-648"],
    [
      "a string",
      'let text = ""; for (const w of words) { text += w; if (w === "a") text += "!"; } deny(text);',
      "ba!b102",
    ],
    ["a flag", "let seen = false; for (const c of counts) if (c < 0) seen = true; deny(`${seen}`);", "true"],
    ["a flag with &&=", "let all = true; for (const c of counts) all &&= c > 0; deny(`${all}`);", "false"],
    ["a flag with ||", "let any = false; for (const c of counts) any = any || c > 8; deny(`${any}`);", "true"],
    [
      "a flag that is set and cleared",
      "let on = false; for (const c of counts) { if (c < 0) on = false; else on ||= c > 8; } deny(`${on}`);",
      "true",
    ],
    [
      "a first-iteration flag",
      'let first = true, text = ""; for (const w of words) { if (!first) text += "+"; text += w; first = false; } deny(text);',
      "b+a+b+10+2",
    ],
    [
      "the previous item",
      "let last: number | undefined; for (const c of counts) { if (last === c) deny(`${c} twice`); last = c; }",
      "9 twice",
    ],
    ["a maximum by if", "let most = -Infinity; for (const c of counts) if (c > most) most = c; deny(`${most}`);", "9"],
    [
      "a maximum by if, which skips NaN",
      "let most = 0; for (const w of words) if (Number(w) > most) most = Number(w); for (const w of words) { const next = parseInt(w); if (next > most) most = next; } deny(`${most}`);",
      "10",
    ],
    [
      "a maximum with two updates",
      "let most = 0; for (const c of counts) { if (c !== 9 && c > most) most = c; if (n > most) most = n; } deny(`${most}`);",
      "4",
    ],
    [
      "a minimum from undefined",
      "let least: number | undefined; for (const c of counts) if (least === undefined || c < least) least = c; deny(`${least}`);",
      "-1",
    ],
    [
      "a maximum from null",
      "let most: number | null = null; for (const c of counts) most = most === null ? c : Math.max(most, c); deny(`${most}`);",
      "9",
    ],
    [
      "a maximum and its item",
      'let most = 0, name = ""; for (const i of items) if ((i.size ?? 0) > most) { most = i.size ?? 0; name = i.name; } deny(name + most);',
      "a7",
    ],
    [
      "the best item",
      "let best: Item | undefined; for (const i of items) if (!best || (i.size ?? 0) >= (best.size ?? 0)) best = i; deny(`${best?.name}`);",
      "c",
    ],
    [
      "the first with ??=",
      "let found: number | undefined; for (const i of items.slice(1)) found ??= i.size; deny(`${found}`);",
      "7",
    ],
    [
      "a list",
      "const all: string[] = []; for (const i of items) { all.push(i.name); if (i.on) all.push('on', ...words.slice(0, 1)); } deny(all.join());",
      "a,b,on,b,a,c",
    ],
    [
      "a list by spread",
      "let all: string[] = []; for (const w of words) all = [...all, w + w]; deny(all.join());",
      "bb,aa,bb,1010,22",
    ],
    [
      "a list without repeats",
      "const all = ['a']; for (const w of words) if (!all.includes(w)) all.push(w); deny(all.join());",
      "a,b,10,2",
    ],
    [
      "a Set that finds repeats",
      "const seen = new Set<string>(); for (const w of words) { if (seen.has(w)) deny(w); seen.add(w); }",
      "b",
    ],
    [
      "a Set added to only once",
      "const seen = new Set<string>(), out: number[] = []; for (const i of items) { if (seen.has(i.name)) continue; seen.add(i.name); out.push(i.size ?? 0); } deny(out.join());",
      "3,0,7",
    ],
    [
      "a Set that shrinks",
      "const unused = new Set(words); for (const i of items) if (i.size) unused.delete(i.name); deny([...unused].join());",
      "b,10,2",
    ],
    [
      "a list that is narrowed",
      "deny(counts.reduce((kept, c) => kept.filter((w) => w.length !== c), words).join());",
      "b,a,b,2",
    ],
    [
      "a record filled by Object.assign",
      "const all: Record<string, number> = {}; for (const i of items) Object.assign(all, { [i.name]: i.size ?? 0 }); deny(Object.entries(all).join());",
      "a,7,b,0,c,7",
    ],
    [
      "any fold over a few constant iterations",
      "let a = n, b = k; for (let i = 0; i < 4; i++) [a, b] = [b, a + b]; let c = n; for (const d of [1, 2, 3]) c = (c * c + d) % 7; deny(`${a} ${c}`);",
      "12 5",
    ],
    [
      "any fold over nested constant loops",
      "let rest = s; for (const a of ['1', '0']) for (const b of ['.', '-']) for (const c of ['', 'x']) if (rest.endsWith(b + a + c)) rest = rest.slice(0, -2); deny(rest);",
      "10.0",
    ],
    [
      "any fold over a constant loop that exits early",
      "let key = 'b'; for (let i = 0; i < 3; i++) { if (!key) break; key = labels[key] ?? ''; deny(`${i} ${key}`); }",
      ["0 1", "1 "],
    ],
    [
      "any fold over a constant loop that reads it, inside another loop",
      "for (const count of counts.slice(0, 1)) { let c = count; for (const d of [1, 2, 3]) { c = (c * c + d) % 7; if (c === 4) continue; deny(`${c}`); } }",
      ["3", "5"],
    ],
    [
      "a constant path",
      "deny(`${'nested.inner'.split('.').reduce<any>((at, key) => at?.[key], { nested: { inner: s } })}`);",
      "10.0.0.1",
    ],
    [
      "the last value that is defined",
      "let last = 0; for (const i of items.slice(0, 2)) last = i.size ?? last; deny(`${last}`);",
      "3",
    ],
    [
      "a list narrowed in two ways",
      "let kept = words; for (const i of items) kept = i.on ? kept.filter((w) => w !== i.name) : kept.filter((w) => w.length !== i.size); deny(kept.join());",
      "a,10,2",
    ],
    [
      "patterns made from a constant list",
      "deny(['^1', 'x$'].filter((source) => new RegExp(source).test(s)).join());",
      "^1",
    ],
    [
      "nested loops",
      "const all: string[] = []; let count = 0; for (const i of items) for (const tag of i.tags ?? []) { all.push(i.name + tag); count++; } deny(all.join() + count);",
      "ax,ay,ay3",
    ],
    [
      "repeats across nested loops",
      "const seen = new Set<string>(); for (const i of items) for (const tag of i.tags ?? []) { if (seen.has(tag)) deny(i.name + tag); else seen.add(tag); }",
      "ay",
    ],
    [
      "fields of an object",
      "const sum = { all: 0, on: 0 }; for (const i of items) { sum.all++; sum[i.on ? 'on' : 'all'] += 2; } deny(`${sum.all} ${sum.on}`);",
      "10 2",
    ],
    [
      "an object from reduce",
      "const { lo, hi } = counts.reduce((r, c) => ({ lo: Math.min(r.lo, c), hi: Math.max(r.hi, c) }), { lo: 0, hi: 0 }); deny(`${lo} ${hi}`);",
      "-1 9",
    ],
    ["a fixed radix", "deny(`${s.split('.').reduce((value, part) => value * 256 + Number(part), 0)}`);", "167772161"],
    [
      "a fixed radix by shifting",
      "deny(`${s.split('.').reduce((value, part) => (value << 8) + parseInt(part, 10), 0) >>> 0}`);",
      "167772161",
    ],
    [
      "a sum through a helper",
      "const add = (a: number, b: number) => (b > 0 ? a + b : a); deny(`${counts.reduce(add, 0)}`);",
      "24",
    ],
    [
      "a list filled by a helper",
      "const all: string[] = []; function note(into: string[], w: string) { if (w.length === 1) into.push(w); } for (const w of words) note(all, w); deny(all.join());",
      "b,a,b,2",
    ],
    [
      "two lists",
      "const by = { short: [] as string[], long: [] as string[] }; for (const w of words) by[w.length > 1 ? 'long' : 'short'].push(w); deny(`${by.short}|${by.long}`);",
      "b,a,b,2|10",
    ],
  ]);
});

describe("grouping", () => {
  const print = "deny(Object.entries(by).join(';'));";
  const printMap = "deny([...by].join(';'));";
  languageTests(DOCUMENTS, [
    [
      "counting in a record",
      `const by: Record<string, number> = {}; for (const w of words) by[w] = (by[w] ?? 0) + 1; ${print}`,
      "2,1;10,1;b,2;a,1",
    ],
    [
      "counting with if",
      `const by: Record<string, number> = {}; for (const w of words) { if (w in by) by[w]++; else by[w] = 1; } ${print}`,
      "2,1;10,1;b,2;a,1",
    ],
    [
      "counting after setting",
      `const by: Record<string, number> = {}; for (const w of words) { if (!by[w]) by[w] = 0; by[w] += 2; } ${print}`,
      "2,2;10,2;b,4;a,2",
    ],
    [
      "counting in a Map",
      `const by = new Map<string, number>(); for (const w of words) by.set(w, (by.get(w) || 0) + 1); ${printMap}`,
      "b,2;a,1;10,1;2,1",
    ],
    [
      "counting in nested loops",
      `const by = new Map<string, number>(); for (const i of items) for (const tag of i.tags ?? []) by.set(tag, (by.get(tag) ?? 0) + (i.size ?? 0)); ${printMap}`,
      "x,3;y,10",
    ],
    [
      "counting by spread",
      `const by = words.reduce<Record<string, number>>((r, w) => ({ ...r, [w]: (r[w] ?? 0) + 1 }), {}); ${print}`,
      "2,1;10,1;b,2;a,1",
    ],
    [
      "a count that is read as it grows",
      "const by: Record<string, number> = {}; for (const w of words) { by[w] = (by[w] ?? 0) + 1; if (by[w] === 2) deny(w); }",
      "b",
    ],
    [
      "a maximum for each key",
      `const by: Record<string, number> = { c: 9 }; for (const i of items) by[i.name] = Math.max(by[i.name] ?? 0, i.size ?? 0); ${print}`,
      "c,9;a,7;b,0",
    ],
    [
      "the first for each key",
      "const by = new Map<string, number>(); words.forEach((w, i) => { if (by.has(w)) deny(`${w} ${by.get(w)} ${i}`); else by.set(w, i); });",
      "b 0 2",
    ],
    [
      "the first item for each key",
      "const by = new Map<string, Item>(); for (const i of items) { const other = by.get(i.name); if (other) deny(`${other.size} ${i.size}`); else by.set(i.name, i); }",
      "3 7",
    ],
    [
      "lists with ??=",
      `const by: Record<string, number[]> = {}; for (const i of items) (by[i.name] ??= []).push(i.size ?? 0); ${print}`,
      "a,3,7;b,0;c,7",
    ],
    [
      "lists with ||",
      `const by: Record<string, number[]> = {}; for (const i of items) { by[i.name] = by[i.name] || []; by[i.name].push(i.size ?? 0); } ${print}`,
      "a,3,7;b,0;c,7",
    ],
    [
      "lists with if",
      `const by: Record<string, number[]> = {}; for (const i of items) { if (!by[i.name]) by[i.name] = []; by[i.name].push(i.size ?? 0); } ${print}`,
      "a,3,7;b,0;c,7",
    ],
    [
      "lists with has",
      `const by = new Map<string, number[]>(); for (const i of items) { if (!by.has(i.name)) by.set(i.name, []); by.get(i.name)!.push(i.size ?? 0); } ${printMap}`,
      "a,3,7;b,0;c,7",
    ],
    [
      "lists that are put back",
      `const by = new Map<string, number[]>(); for (const i of items) { const all = by.get(i.name) ?? []; all.push(i.size ?? 0); by.set(i.name, all); } ${printMap}`,
      "a,3,7;b,0;c,7",
    ],
    [
      "lists made on demand",
      `const by = new Map<string, number[]>(); for (const i of items) { let all = by.get(i.name); if (!all) { all = []; by.set(i.name, all); } all.push(i.size ?? 0); } ${printMap}`,
      "a,3,7;b,0;c,7",
    ],
    [
      "lists in either branch",
      `const by = new Map<string, number[]>(); for (const i of items) { const all = by.get(i.name); if (all) all.push(1); else by.set(i.name, [0]); } ${printMap}`,
      "a,0,1;b,0;c,0",
    ],
    [
      "lists by spread",
      `const by = new Map<string, Item[]>(); for (const i of items) by.set(i.name, [...(by.get(i.name) ?? []), i]); for (const [name, all] of by) if (all.length > 1) deny(name + all[1].size);`,
      "a7",
    ],
    [
      "Sets",
      "const by = new Map<string, Set<string>>(); for (const i of items) for (const tag of i.tags ?? []) { if (!by.has(tag)) by.set(tag, new Set()); by.get(tag)!.add(i.name); } for (const [tag, names] of by) deny(tag + names.size);",
      ["x1", "y1"],
    ],
    [
      "objects",
      "const by: Record<string, { count: number; sizes: number[] }> = {}; for (const i of items) { const one = (by[i.name] ??= { count: 0, sizes: [] }); one.count++; one.sizes.push(i.size ?? 0); } for (const [name, one] of Object.entries(by)) deny(`${name} ${one.count} ${one.sizes}`);",
      ["a 2 3,7", "b 1 0", "c 1 7"],
    ],
    [
      "two loops into one record",
      `const by: Record<string, number> = {}; for (const w of words) by[w] = (by[w] ?? 0) + 1; for (const i of items) by[i.name] = (by[i.name] ?? 0) + 10; ${print}`,
      "2,1;10,1;b,12;a,21;c,10",
    ],
  ]);
});

describe("exiting a loop", () => {
  languageTests(DOCUMENTS, [
    ["break", "for (const c of counts) { deny(`${c}`); if (c < 0) break; } deny('end');", ["4", "-1", "end"]],
    ["return", "for (const c of counts) { if (c > 8) return; deny(`${c}`); } deny('end');", ["4", "-1"]],
    [
      "a sum up to a break",
      "let total = 0; for (const c of counts) { if (total > 10) break; total += c; } deny(`${total}`);",
      "12",
    ],
    [
      "a value found before a break",
      "let found = 'none'; for (const i of items) if (i.size === 7) { found = i.name; break; } deny(found);",
      "a",
    ],
    [
      "break or return",
      "const f = () => { for (const c of counts) { if (c === k) break; if (c > n) return `${c}`; } return 'out'; }; deny(f());",
      "4",
    ],
    [
      "labels",
      "outer: for (const i of items) { for (const tag of i.tags ?? []) { if (tag === 'y') continue outer; deny(tag); } if (i.on) break outer; deny(i.name); } deny('end');",
      ["x", "end"],
    ],
    [
      "a callback that reports until it is satisfied",
      "counts.some((c) => { deny(`${c}`); return c < 0; });",
      ["4", "-1"],
    ],
    [
      "a sum over inner loops that break",
      "let total = 0; for (const i of items) for (const c of counts) { if (c > (i.size ?? 0)) break; total += c; } deny(`${total}`);",
      "6",
    ],
    [
      "a list over inner loops that break after adding",
      "const all: string[] = []; for (const i of items) for (const tag of i.tags ?? []) { all.push(tag); if (tag === 'x') break; } deny(all.join());",
      "x,y",
    ],
    [
      "a failure after the exit does not count",
      "for (const i of items) { if (i.tags!.length > 1) break; } deny('end');",
      "end",
    ],
  ]);
});

describe("counted loops", () => {
  languageTests(DOCUMENTS, [
    ["up to a length", "for (let i = 1; i < counts.length; i++) if (counts[i] === counts[i - 1]) deny(`${i}`);", "3"],
    [
      "pairs",
      "for (let i = 0; i < items.length; i++) for (let j = i + 1; j < items.length; j++) if (items[i].name === items[j].name) deny(`${i} ${j}`);",
      "0 2",
    ],
    ["downwards", "let text = ''; for (let i = words.length - 1; i >= 0; i -= 2) text += words[i]; deny(text);", "2bb"],
    [
      "with a further condition",
      "for (let i = 0; i < counts.length && counts[i] !== 9; i++) deny(`${i}`);",
      ["0", "1"],
    ],
    [
      "with a step from the input, which may never end",
      "let total = 0; for (let i = 0; i <= 4; i += k) total += i; deny(`${total}`);",
      "6",
    ],
    ["too long", "deny('before');\nfor (let i = 0; i < n * 10000; i++) if (i === 1) deny('in');", "fails at 2"],
    [
      "for…in",
      "for (const key in labels) deny(key + labels[key]); for (const i in counts) if (i === '4') deny(i + 1);",
      ["a2", "b1", "41"],
    ],
  ]);
});

describe("tables of functions and patterns", () => {
  const outside = `const RULES = [{ name: "digit", pattern: /\\d/ }, { name: "bee", pattern: /b/ }, { name: "zed", pattern: /z/ }];
    const CHECKS: Record<string, (w: string) => boolean> = { a: (w) => w.length > 1, b: (w) => w === "b" };
    const MANY: Record<string, RegExp> = { ${Array.from({ length: 30 }, (_, i) => `${i}: /^${i}/`).join()} };
    const BY_NAME = new Map([["a", /^a/], ["b", /^\\d/]]);`;
  languageTests(
    DOCUMENTS,
    [
      [
        "filter and map",
        "deny(RULES.filter(({ pattern }) => pattern.test(words.join())).map((rule, i) => i + rule.name).join());",
        "0digit,1bee",
      ],
      [
        "a loop with an exit",
        "for (const w of words) for (const rule of RULES) if (rule.pattern.test(w)) { deny(w + rule.name); break; }",
        ["bbee", "10digit", "2digit"],
      ],
      [
        "a record of functions",
        "for (const w of words) if (CHECKS[w]?.(w)) deny(w); for (const [key, check] of Object.entries(CHECKS)) if (check(s)) deny(key);",
        ["a", "b"],
      ],
      ["a large record of patterns", "for (const w of words) if (MANY[w] && !MANY[w].test(s)) deny(w);", "2"],
      [
        "a Map of patterns",
        "for (const w of words) if (BY_NAME.get(w)?.test(s)) deny(w); for (const [key, pattern] of BY_NAME) if (BY_NAME.has(s) || pattern.test('a')) deny(key + BY_NAME.size);",
        ["b", "a2"],
      ],
    ],
    outside,
  );
});
