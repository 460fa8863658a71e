import { languageTests } from "../support/language";

const DOCUMENTS = [
  {
    s: "(a(b)c)(d)",
    t: "kitten",
    n: 2,
    words: ["tea", "ten", "to", "tea"],
    counts: [4, 1, 9, 2],
    labels: { b: "1", a: "2" },
    items: [
      { name: "a", tags: ["b", "c"], size: 1 },
      { name: "b", tags: ["c"] },
      { name: "a", size: 2 },
    ],
  },
  {},
  { s: ")(", t: "s", n: 7, words: ["", "constructor"], counts: [0], items: [{ name: "x", tags: ["x"] }] },
];

describe("assigning to an array's item", () => {
  languageTests(DOCUMENTS, [
    [
      "a swap",
      "const all = [...counts]; if (all.length > n) [all[0], all[n]] = [all[n]!, all[0]!]; deny(all.join());",
      "9,1,4,2",
    ],
    ["an append", "const all = [1]; for (let i = 1; i <= n; i++) all[i] = all[i - 1]! * 2; deny(all.join());", "1,2,4"],
    [
      "a hole, which no catch excuses",
      "const all = [1]; try {\nall[n] = 1; } catch { return; } deny('no hole');",
      "fails at 2",
    ],
    [
      "a table",
      "const u = 'sit'; const d = Array.from({ length: u.length + 1 }, (_, i) => Array.from({ length: t.length + 1 }, (_, j) => i + j)); for (let i = 1; i <= u.length; i++) for (let j = 1; j <= t.length; j++) d[i]![j] = Math.min(d[i - 1]![j]! + 1, d[i]![j - 1]! + 1, d[i - 1]![j - 1]! + (u[i - 1] === t[j - 1] ? 0 : 1)); deny(`${d.at(-1)!.at(-1)}`);",
      "4",
    ],
  ]);
});

describe("shared objects", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "an item that is found and changed",
        "const groups: { name: string; total: number }[] = []; for (const { name, size = 0 } of items) { const group = groups.find((g) => g.name === name); if (group) group.total += size; else groups.push({ name, total: size }); } deny(JSON.stringify(groups));",
        '[{"name":"a","total":3},{"name":"b","total":0}]',
      ],
      [
        "a variable that is both changed and replaced",
        "const runs: number[][] = []; let run: number[] = []; for (const c of counts) { run.push(c); if (c % 2) { runs.push(run); run = []; } } deny(`${runs.join(';')}|${run}|${runs.flat().length}`);",
        "4,1;9|2|3",
      ],
      [
        "one object in two places",
        "const shared = { hits: 0 }; const all = words.map(() => shared); for (const one of all) one.hits++; deny(`${shared.hits}`);",
        "4",
      ],
      [
        "identity",
        "const all = words.map((word) => ({ word })); const seen = new Set(all.slice(n)); for (const a of all) if (all.some((b) => b !== a && b.word === a.word)) deny(`${all.indexOf(a)} ${seen.has(a)}`);",
        ["0 false", "3 true"],
      ],
      [
        "a tree from a stack",
        "const root: Tree = { name: '', children: [] }; const open = [root]; for (const c of s) { if (c === '(') { const node: Tree = { name: '', children: [] }; open.at(-1)!.children.push(node); open.push(node); } else if (c === ')') open.pop(); else open.at(-1)!.name += c; } deny(show(root));",
        "[ac[b[]],d[]]",
      ],
      [
        "a tree that recursion builds",
        "const grow = (i: number): Tree => ({ name: `${i}`, children: i > 0 && i < 4 ? [grow(i - 1), grow(0)] : [] }); deny(show(grow(n)));",
        "2[1[0[],0[]],0[]]",
      ],
      [
        "a trie, whose keys keep their order",
        "interface Trie { [letter: string]: Trie } const root: Trie = {}; for (const word of words.toReversed()) { let node = root; for (const c of word) node = node[c] ??= {}; } deny(Object.keys(root.t ?? {}).join());",
        "e,o",
      ],
      [
        "a cycle of objects in a Map",
        "interface Node { name: string; out: Node[]; mark?: boolean } const nodes = new Map<string, Node>(); const get = (name: string) => nodes.get(name) ?? nodes.set(name, { name, out: [] }).get(name)!; for (const item of items) for (const tag of item.tags ?? []) { get(item.name).out.push(get(tag)); get(tag).mark = true; } for (const node of nodes.values()) deny(`${Object.keys(node)} ${node.out.map((to) => to.name)}`);",
        ["name,out b,c", "name,out,mark c", "name,out,mark "],
      ],
      [
        "a method that sees changes to its array",
        "const all = [...counts]; all.forEach((c, i) => { if (i + 1 < all.length) all[i + 1]! += c; }); deny(all.join());",
        "4,5,14,16",
      ],
      [
        "a helper's own objects, in a comparator",
        "const score = (word: string): number => { const cells = [...word].map((c) => ({ c, on: 0 })); for (const cell of cells) cell.on = cell.c === 'e' ? 2 : 1; return cells.reduce((sum, { on }) => sum + on, 0); }; deny(words.toSorted((a, b) => score(a) - score(b)).join());",
        "to,tea,ten,tea",
      ],
    ],
    "interface Tree { name: string; children: Tree[] }\nconst show = (tree: Tree): string => `${tree.name}[${tree.children.map(show).join()}]`;",
  );
});

describe("functions and patterns in data", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "closures over an item",
        "const tests = counts.map((c) => (c % 2 ? (v: number) => v > c : (v: number) => v === c)); deny(tests.map((test) => test(n)).join());",
        "false,true,false,true",
      ],
      [
        "a closure that changes a variable and denies",
        "let total = 0; const steps = counts.map((c) => ({ c, run() { total += c; if (total > 10) deny(`${total}`); } })); for (const step of steps.toReversed()) step.run();",
        ["11", "12", "16"],
      ],
      [
        "a closure of a closure",
        "const all = words.map((word) => negated((other) => other === word)); deny(all.map((test) => test('to')).join());",
        "true,true,false,true",
      ],
      [
        "the counter of the iteration that made it",
        "const all: (() => number)[] = []; for (let i = 1; i < n * 3; i *= 2) all.push(() => i); deny(all.map((get) => get()).join());",
        "1,2,4",
      ],
      [
        "patterns and named functions",
        "const rules = counts.map((c) => ({ pattern: c > 2 ? /^k/ : /x/, fix: c > 5 ? loud : undefined })); deny(rules.map(({ pattern, fix }) => (pattern.test(t) ? (fix?.(t) ?? t) : typeof fix)).join());",
        "kitten,undefined,KITTEN,undefined",
      ],
    ],
    "function negated(test: (s: string) => boolean) { return (s: string) => !test(s); }\nfunction loud(s: string) { return s.toUpperCase(); }",
  );
});
