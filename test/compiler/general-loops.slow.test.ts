import { languageTests } from "../support/language";

const DOCUMENTS = [
  {
    s: "(a[b]{c})",
    t: "kitten",
    n: 12,
    k: 18,
    words: ["b", "a", "b", "c"],
    counts: [4, 1, 9, 2],
    labels: { a: "b", b: "c", c: "d" },
    items: [
      { name: "a", tags: ["b", "c"], size: 1 },
      { name: "b", tags: ["d"] },
      { name: "c", tags: ["d", "a"], size: 2 },
      { name: "d" },
    ],
    anything: { z: [1, { on: true }, [true]], on: true, a: { b: { on: false } } },
  },
  {},
  { s: "(]", t: "x", n: 1, k: -3, words: [""], counts: [0], labels: { a: "a" }, items: [{ name: "a", tags: ["x"] }] },
  { s: "))", n: 7, k: 7, counts: [3, 3], labels: { a: "" }, items: [{ name: "a" }], anything: "on" },
];

describe("general loops", () => {
  languageTests(
    DOCUMENTS,
    [
      ["while", "let [a, b] = [n, k]; while (b !== 0) [a, b] = [b, a % b]; deny(`${a}`);", "6"],
      ["do", "let i = n, digits = 0; do { digits++; i = Math.trunc(i / 10); } while (i > 0); deny(`${digits}`);", "2"],
      ["for without a header", "let i = 0; for (;;) { if (++i >= n) break; } deny(`${i}`);", "12"],
      ["a doubling counter", "for (let i = 1; i < n; i *= 2) deny(`${i}`);", ["1", "2", "4", "8"]],
      [
        "a counter that the body changes",
        "for (let i = 0; i < words.length; i++) { if (words[i] === 'a') i++; else deny(`${i}`); }",
        ["0", "3"],
      ],
      [
        "a stack",
        "const open: string[] = []; for (const c of s) { if ('([{'.includes(c)) open.push(c); else if (')]}'.includes(c) && open.pop() !== '([{'[')]}'.indexOf(c)]) return deny(`stray ${c}`); } deny(`${open.length} open`);",
        "0 open",
      ],
      [
        "variables that depend on each other",
        "let [a, b] = [0, 1]; for (const c of counts) [a, b] = [b, a + b * c]; deny(`${a} ${b}`);",
        "49 103",
      ],
      ["any reduce", "deny(`${counts.reduce((h, c) => (h * h + c) % 101, 3)}`);", "26"],
      [
        "a map that keeps state",
        "let h = 1; deny(counts.map((c) => (h = (h * h + c) % 7)).filter((c) => c !== k).join());",
        "5,5,6,3",
      ],
      [
        "a work list",
        "const todo = ['a'], seen = new Set<string>(); while (todo.length > 0) { const name = todo.shift()!; if (seen.has(name)) continue; seen.add(name); todo.push(...(items.find((item) => item.name === name)?.tags ?? [])); } deny([...seen].join());",
        "a,b,c,d",
      ],
      [
        "for…of over an array that grows",
        "const todo = ['a']; for (const name of todo) { const next = labels[name]; if (next && !todo.includes(next)) todo.push(next); } deny(todo.join());",
        "a,b,c,d",
      ],
      [
        "labels, and a return from inside",
        "let i = 0; outer: while (i < n) { let j = i++; while (j > 0) { if (j === 2) continue outer; if (i * j === 20) return deny(`${i} ${j}`); j--; } } deny('none');",
        "5 4",
      ],
      [
        "a loop for each item of another",
        "for (const c of counts) { const parts = `${c}-${t}`.split('-'); let i = c, steps = 0; while (i > 1) { i = i % 2 ? 3 * i + 1 : Math.floor(i / 2); steps += parts.length; } deny(`${c}:${steps}`); }",
        ["4:4", "1:0", "9:38", "2:2"],
      ],
      ["a failure in an iteration", "let i = 0; while (i < n) {\ndeny(words[i++]!.trim()); }", "fails at 2"],
      [
        "denials before a caught failure",
        "try { let i = 0; while (i < n) deny(`${i} ${words[i++]!.trim()}`); } catch { deny('caught'); }",
        ["0 b", "1 a", "2 b", "3 c", "caught"],
      ],
      [
        "denials before a caught failure in for…of",
        "try { for (const item of items) { deny(item.name); for (const tag of item.tags!) deny(tag.repeat(item.size! > 0 ? 2 : -1)); } } catch { deny('caught'); }",
        ["a", "b", "bb", "cc", "caught"],
      ],
      ["a loop that a module runs", "deny(`${POWERS[n]} ${FACTORIAL}`);", "4096 3628800"],
    ],
    `const POWERS: number[] = []; for (let p = 1; p < 1e6; p *= 2) POWERS.push(p);
const factorial = (i: number): number => (i < 2 ? 1 : i * factorial(i - 1)); const FACTORIAL = factorial(10);`,
  );
});

describe("recursion", () => {
  languageTests(
    DOCUMENTS,
    [
      ["a tail call", "deny(`${gcd(n, k)}`);", "6"],
      ["two calls", "deny(`${fibonacci(n - 4)}`);", "21"],
      ["mutual recursion", "deny(`${isEven(n)} ${isOdd(n)}`);", "true false"],
      ["a result from each item", "deny(`${depthOf(anything)}`);", "3"],
      [
        "a walk that denies",
        "function visit(node: unknown, path: string): void { if (node === true) deny(path); else if (Array.isArray(node)) node.forEach((item, i) => visit(item, `${path}[${i}]`)); else if (node && typeof node === 'object') for (const [key, value] of Object.entries(node)) visit(value, `${path}.${key}`); } visit(anything, '$');",
        ["$.on", "$.z[1].on", "$.z[2][0]"],
      ],
      [
        "a callback and an output array",
        "const out: string[] = []; leaves(anything, out, (leaf) => typeof leaf); deny(out.join());",
        "boolean,boolean,number,boolean,boolean",
      ],
      ["a result that the caller changes", "deny(reversed(words).join());", "c,b,a,b"],
      [
        "a search for a cycle",
        "const done = new Set<string>(), path: string[] = []; const visit = (name: string): boolean => { if (path.includes(name)) { deny([...path, name].join('>')); return true; } if (done.has(name)) return false; path.push(name); for (const tag of items.find((item) => item.name === name)?.tags ?? []) if (visit(tag)) return true; path.pop(); done.add(name); return false; }; if (!items.some((item) => visit(item.name))) deny([...done].join());",
        "a>c>a",
      ],
      [
        "a failure in a deep call, before a later one in its caller",
        "const down = (i: number): number => { if (i === 3)\nreturn words[n]!.length;\nconst below = down(i + 1); return below + maybe!.length; }; deny(`${down(0)}`);",
        "fails at 2",
      ],
      [
        "denials before a caught failure",
        "const down = (i: number): void => { deny(`in ${words[i]!.trim()}${i}`); if (i < n) down(i + 1); deny(`out ${i}`); }; try { down(2); } catch { deny('caught'); }",
        ["in b2", "in c3", "caught"],
      ],
    ],
    `function gcd(a: number, b: number): number { return b === 0 ? a : gcd(b, a % b); }
const fibonacci = (i: number): number => (i < 2 ? i : fibonacci(i - 1) + fibonacci(i - 2));
function isEven(i: number): boolean { return i === 0 || isOdd(i - 1); }
function isOdd(i: number): boolean { return i !== 0 && isEven(i - 1); }
function depthOf(node: unknown): number { return node && typeof node === "object" ? 1 + Math.max(0, ...Object.values(node).map((child) => depthOf(child))) : 0; }
function leaves(node: unknown, out: string[], show: (leaf: unknown) => string): void { if (node && typeof node === "object") for (const child of Object.values(node)) leaves(child, out, show); else out.push(show(node)); }
function reversed([first, ...rest]: string[]): string[] { if (first === undefined) return []; const all = reversed(rest); all.push(first); return all; }`,
  );
});

describe("limits", () => {
  languageTests(
    [
      { n: 10_001, k: 257 },
      { n: 10_000, k: 256 },
    ],
    [
      ["while", "let i = 0;\nwhile (i < n)\ni++;", "fails at 2"],
      [
        "do, which a catch cannot excuse",
        "try { let i = 0;\ndo { i++; } while (i <= n); } catch { return; }",
        "fails at 2",
      ],
      [
        "a counted loop, which a catch cannot excuse",
        "try {\nfor (let i = 0; i < n; i++) if (i < 0) deny('no'); } catch { return; }",
        "fails at 2",
      ],
      [
        "recursion, which a catch cannot excuse",
        "const down = (i: number): number =>\ni <= 1 ? 0 : 1 + down(i - 1);\ntry { deny(`${down(k)}`); } catch { return; }",
        "fails at 2",
      ],
    ].map(([title, body, expected]) => [title, `${body} deny('ended');`, expected]),
  );
});
