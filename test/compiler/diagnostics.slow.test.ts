import "../../src/compiler";
import { CODES } from "../../src/model/diagnostic-codes";
import { agreed, runPolicies, sample, samplePolicy, withCompiled } from "../support/language";

/** [code, the code that is pointed at, a body, the body rewritten as the diagnostic advises, what the rewrite denies] */
const CASES = [
  ["type-error", "nmae", "deny(items[0].nmae);", "deny(items[0].name);", "a"],
  ["check-returns-value", "n < 3", "return n < 3;", "if (!(n < 3)) deny(t); return;", "2026"],
  ["never-denies", "check", "if (n > 2) s.trim();", "if (n > 2) deny(t);", "2026"],
  ["unknown-deny-key", "'flag'", "deny(t, nested, 'flag');", "deny(t, nested?.inner, 'flag');", "2026"],
  [
    "recursion",
    "down(left - 1, round.bind(null))",
    "function down(left: number, round: typeof Math.floor): number { return left > 0 ? down(left - 1, round.bind(null)) : round(x); } deny(`${down(n, Math.ceil)}`);",
    "function down(left: number, round: typeof Math.floor): number { return left > 0 ? down(left - 1, round) : round(x); } deny(`${down(n, Math.ceil)}`);",
    "1",
  ],
  [
    "general-fold",
    "for (const w of words) for (const inner = show; ; ) { show = (text) => inner(text) + w; break; }",
    "let show = (text: string) => text; for (const w of words) for (const inner = show; ; ) { show = (text) => inner(text) + w; break; } deny(show(t));",
    "const steps = words.map((w) => (text: string) => text + w); deny(steps.reduce((text, step) => step(text), t));",
    "2026ba",
  ],
  ["outside-world", "Date.now", "deny(`${Date.now()}`);", "deny(`${Date.parse(t) < Date.parse('2030')}`);", "true"],
  [
    "outside-world",
    "new Date(n, k)",
    "deny(`${+new Date(n, k)}`);",
    "deny(`${+new Date(Date.UTC(1970, 0, k))}`);",
    "86400000",
  ],
  [
    "outside-world",
    "new Date(t).getDay",
    "deny(`${new Date(t).getDay()}`);",
    "deny(`${new Date(t).getUTCDay()}`);",
    "4",
  ],
  [
    "outside-world",
    "new Date(t)",
    "deny(`${new Date(t)}`);",
    "deny(new Date(t).toISOString());",
    "2026-01-01T00:00:00.000Z",
  ],
  ["unsupported-builtin", "n ** 0.25", "deny(`${n ** 0.25 < k}`);", "deny(`${n < k ** 4}`);", "true"],
  ["outside-world", "Math.random", "deny(`${Math.random()}`);", "deny(`${x}`);", "0.5"],
  ["outside-world", "process", "deny(process.version);", "deny(s);", "a/../b"],
  ["mutates-input", "words.sort()", "deny(words.sort().join());", "deny(words.toSorted().join());", "a,b"],
  [
    "mutates-input",
    "item.size = 1",
    "for (const item of items) { item.size = 1; deny(s); }",
    "for (const item of items) deny(`${{ ...item, size: 1 }.size}`);",
    "1",
  ],
  [
    "mutates-input",
    "delete labels.a",
    "delete labels.a; deny(s);",
    "const copy = { ...labels }; delete copy.a; deny(`${Object.keys(copy).length}`);",
    "0",
  ],
  [
    "mutates-input",
    "all.push(s)",
    "const all = items[0].tags ?? []; all.push(s); deny(s);",
    "const all = [...(items[0].tags ?? [])]; all.push(t); deny(all.join());",
    "2026",
  ],
  [
    "shared-mutation",
    "keys.next()",
    "const all = new Set(words); const keys = all.keys(); all.add(s); deny(`${keys.next().value}`);",
    "const all = new Set(words); const keys = [...all.keys()]; all.add(s); deny(keys.join());",
    "b,a",
  ],
  [
    "mutates-input",
    "by.get(t)?.push(s)",
    "const by = new Map([[t, words]]); by.get(t)?.push(s); deny(words.join());",
    "const by = new Map<string, string[]>(); by.set(t, [...words]); by.get(t)?.push(t); deny(`${by.get(t)}`);",
    "b,a,2026",
  ],
  [
    "unsupported-syntax",
    "steps()",
    "function* steps() { deny(t); yield s; } steps().next();",
    "function* steps() { deny(t); yield s; } [...steps()].values().next();",
    "2026",
  ],
  [
    "shared-mutation",
    "Object.freeze({ n: 1 })",
    "const one = Object.freeze({ n: 1 }) as { n: number }; one.n = n; deny(s);",
    "const one = { ...Object.freeze({ n: 1 as number }) }; one.n = n; deny(`${one.n}`);",
    "3",
  ],
  [
    "module-state",
    "SEEN.push(s)",
    "SEEN.push(s); deny(SEEN.join());",
    "const seen = [...SEEN]; seen.push(t); deny(seen.join());",
    "2026",
  ],
  [
    "object-identity",
    "all.includes(SEEN)",
    "const all = words.map(() => SEEN); deny(`${all.includes(SEEN)}`);",
    "const seen: string[] = []; const all = words.map(() => seen); deny(`${all.includes(seen)}`);",
    "true",
  ],
  [
    "not-data",
    "last = s",
    "const all = words.map((w) => { var last = w; const get = () => last; last = s; return get; }); deny(all[0]());",
    "const all = words.map((w) => { const last = w + t; return () => last; }); deny(all[0]());",
    "b2026",
  ],
  [
    "key-order",
    "t in one",
    "const all = words.map(() => ({ ...labels, maybe })); deny(`${all.some((one) => t in one)}`);",
    "const all = words.map(() => ({ ...labels, maybe })); deny(`${all.some((one) => one.maybe !== undefined)}`);",
    "false",
  ],
  [
    "unsupported-syntax",
    "class A extends Array {}",
    "class A extends Array {} deny(s);",
    "class A { all = [t]; } deny(`${new A().all[0]}`);",
    "2026",
  ],
  ["unsupported-syntax", "labels", "deny(`${labels}`);", "deny(`${Object.entries(labels)}`);", "a,1"],
  [
    "unsupported-syntax",
    "new A()[s] = t",
    "class A { [key: string]: string } new A()[s] = t; deny(s);",
    "class A { all: Record<string, string> = {}; } const a = new A(); a.all[s] = t; deny(`${a.all[s]}`);",
    "2026",
  ],
  [
    "unsupported-builtin",
    "s.toLocaleUpperCase('tr')",
    "deny(s.toLocaleUpperCase('tr'));",
    "deny(s.toLocaleUpperCase('en'));",
    "A/../B",
  ],
  [
    "regex-dynamic",
    "new RegExp(s, t)",
    "deny(`${new RegExp(s, t).test(s)}`);",
    "deny(`${new RegExp(s, t.includes('i') ? 'i' : '').test(s)}`);",
    "true",
  ],
  // The rewrite drops the d flag, and adds the u flag.
  ...["/a/d", "/😀+/", "/[\\uD800]/"].map((pattern) => [
    "regex-unsupported",
    pattern,
    `deny(\`\${${pattern}.test(s)}\`);`,
    "deny(`${/😀+|a/u.test(s)}`);",
    "true",
  ]),
  [
    "inexact-arithmetic",
    "(x + 1.1) ** 3",
    "deny(`${(x + 1.1) ** 3}`);",
    "let power = 1; for (let i = 0; i < 3; i++) power *= x + 1.1; deny(`${power}`);",
    "4.096000000000001",
  ],
];

const OUTSIDE = "const SEEN: string[] = [];";
const pointedAt = ({ span }) => span.lineText.slice(span.column - 1, span.column - 1 + span.length);

describe("each diagnostic", () => {
  let results;
  beforeAll(async () => {
    const files = CASES.flatMap(([, , body, rewrite], index) => [
      [`refused-${index}`, body],
      [`rewritten-${index}`, rewrite],
    ]);
    const spec = {
      s: "a/../b",
      t: "2026",
      n: 3,
      k: 2,
      x: 0.5,
      words: ["b", "a"],
      counts: [1, 2],
      labels: { a: "1" },
      items: [{ name: "a" }],
    };
    results = await runPolicies(
      Object.fromEntries(files.map(([id, body]) => [`${id}.ts`, samplePolicy(id, body, OUTSIDE)])),
      [sample(spec)],
    );
  });
  const diagnosticsOf = (id) => results.diagnostics.filter(({ span }) => span.label === `policies/${id}.ts`);

  test.each(CASES.map((row, index) => [...row, index]))(
    "%s at %s has a rewrite that works",
    (code, text, _body, _rewrite, message, index) => {
      expect(diagnosticsOf(`refused-${index}`).map((found) => [found.code, pointedAt(found)])).toEqual([[code, text]]);
      expect(diagnosticsOf(`rewritten-${index}`)).toEqual([]);
      expect(agreed(results.of(`rewritten-${index}`))).toEqual([[message]]);
    },
  );

  test("stops its policy from being built, unless it is a warning", () => {
    const built = CASES.flatMap(([code], index) =>
      [...results.modules.keys()].some((path) => path.endsWith(`/refused_${index}.rego`)) ? [code] : [],
    );
    expect(built).toEqual(["inexact-arithmetic"]);
  });
});

test("every code has a case", () => {
  // A policy's body alone cannot trigger these three, so they have tests of their own.
  expect(new Set(["invalid-policy", "missing-namespace", "unbounded-loop", ...CASES.map(([code]) => code)])).toEqual(
    new Set(Object.keys(CODES)),
  );
});

test("a top-level loop that does not end is refused, and compiles inside a function", async () => {
  const loop = "let i = 1; while (i > 0) i++;";
  const files = { "a.ts": samplePolicy("a", "deny(s);", loop), "b.ts": samplePolicy("b", `${loop} deny(s);`) };
  const found = await withCompiled(files, ({ diagnostics }) => diagnostics.map(({ code, span }) => [span.label, code]));
  expect(found).toEqual([["policies/a.ts", "unbounded-loop"]]);
});

test("one run reports every error once, across statements, helpers and files", async () => {
  const files = {
    "a.ts": samplePolicy(
      "a",
      "const now = Date.now();\ndeny(`${now}`);\nif (n > 0) words.reverse();\ndeny(pick(s) + pick(t));",
      'import { pick } from "./pick";',
    ),
    "pick.ts": "export function pick(text: string): string {\nif (!text) Math.random();\nreturn text.bold();\n}",
    "b.ts": samplePolicy("b", "deny(1);"),
  };
  const found = await withCompiled(files, ({ diagnostics }) =>
    diagnostics.map(({ code, span }) => `${span.label}:${span.line} ${code}`),
  );
  expect(found).toEqual([
    "policies/a.ts:2 outside-world",
    "policies/a.ts:4 mutates-input",
    "policies/b.ts:2 type-error",
    "policies/pick.ts:2 outside-world",
    "policies/pick.ts:3 unsupported-builtin",
  ]);
});

test.each([
  [
    'export const stray = definePolicy({ id: "a", description: "", match: "Pod", check() {} });',
    "not its file's default export",
  ],
  ['export default definePolicy({ id: "Not_Kebab", description: "", match: "Pod", check() {} });', "kebab-case"],
  ['export default definePolicy({ id: "a", description: "", match: [], check() {} });', "matches nothing"],
  [
    'export default definePolicy({ id: "a", description: "", match: "Pod", params: { most: Infinity }, check() {} });',
    "cannot be Infinity",
  ],
  [
    'export default definePolicy({ id: "a", description: "", match: "Pod", params: { pattern: /a/ }, check() {} });',
    "must be constant data",
  ],
  [
    'export default definePolicy({ id: "a", description: "", match: "Pod", message: "", valid: () => true, check() {} });',
    "either `check`, or `valid`",
  ],
])("an invalid policy: %s", async (source, message) => {
  const { policies, diagnostics } = await withCompiled(
    { "a.ts": `import { definePolicy } from "gatewright";\n${source}` },
    (result) => result,
  );
  expect(policies).toEqual([]);
  expect(diagnostics).toMatchObject([{ code: "invalid-policy", message: expect.stringContaining(message) }]);
});

test("helpers are found through re-exports, namespaces and default exports", async () => {
  const files = {
    "a.ts": samplePolicy(
      "a",
      "deny(lib.twice(s) + lib.LIMIT + shout(t) + renamed(s));",
      'import * as lib from "./lib"; import shout from "./lib/shout"; import { twice as renamed } from "./lib/twice";',
    ),
    "lib/index.ts": 'export * from "./twice"; const limit = 3; export { limit as LIMIT };',
    "lib/twice.ts": "export const twice = (text: string) => text + text;",
    "lib/shout.ts": "export default function shout(text: string) { return text.toUpperCase(); }",
    "b.ts": 'import { made } from "./make"; export default made("b");',
    "make.ts":
      'import { definePolicy } from "gatewright"; export const made = (id: string) => definePolicy({ id, description: id, match: "*", message: `not ${id}`, valid: ({ kind }) => kind === id });',
  };
  const { of } = await runPolicies(files, [sample({ s: "a", t: "b" })]);
  expect([agreed(of("a")), agreed(of("b"))]).toEqual([[["aa3Baa"]], [["not b"]]]);
});

test("a policy cannot change a module that others may share", async () => {
  const files = {
    "a.ts": samplePolicy("a", "deny(NAMES.join());", 'import { NAMES } from "./names"; NAMES.push("b");'),
    "names.ts": 'export const NAMES = ["a"];',
  };
  expect(await withCompiled(files, ({ diagnostics }) => diagnostics.map(({ code }) => code))).toEqual(["module-state"]);
});
