// Constructs whose CEL semantics differ from JavaScript's. Each case runs in Node and on a real API server.
import { linesOf, probeAll, serveKind } from "../../fuzz/language/cel-probe";
import { withApiServer } from "../../../src/toolchain/test-server";
import { loadReference } from "../../../src/engines/reference";
import { inventoryOf } from "../../../src/kubernetes/inventory";
import { sample, samplePolicy, withCompiled } from "../../support/language";

const QUANTITIES = [
  ...["1", "007", "+1", "1.", ".5", "1.G", "1.5Ki", "1001m", "0.1n", "1E3", "5e-1", "1e0000000000003", "-0", "-1.5"],
  ...["1e-999999999", "1e999999999", "0e999", "0.0000000000001Ei", " 1 ", "\u00a01\u3000", "-0.0001", "-1E"],
  ...[".", "+", "G", "Ti", "e3", "e-9", "Pi", "e-10", "", " ", "\t1", "1\n", "1 Ki", "1e", "1K", "1..", "0x10"],
  ...["1e-4294967286", "9007199254740990.5", "9007199254740991.5", "7.999999999999998Pi", "1E", "8Ei"],
];
const NUMERALS = ["1e999", "-12e308", "0e999", "1e308", "1e-999", "1234567.5", "-0.000012", "1e-7", "1e20", "1e21"];
const HALVES = ["0.125", "2.5", "-0.001", "1.005", "1234567.375", "-0", "x", "-Infinity"];

const DOCUMENTS = [
  { words: QUANTITIES, port: 1e-7, anything: [null, [1, [2]], {}] },
  {
    s: "a😀b\uffff",
    t: "[$&$`$'$$]",
    n: -5,
    k: 2,
    port: 5e6,
    words: [...NUMERALS, ...HALVES, '\0\n"\\\u001f'],
    counts: [0, 1, 31, -1, 2 ** 32 + 1],
    items: [{ name: "a", tags: ["x", "y"] }, { name: "b" }],
    anything: { a: 1 },
  },
  { s: "aba", t: "$", items: [{ name: "b" }, { name: "a", tags: ["x", "y"] }], anything: "text" },
].map(sample);

const each = (list, shown) => `for (const [i, one] of ${list}.entries()) deny(\`\${i}: \${${shown}}\`);`;

const GROUPED = [
  /^([+-])?(\d*)\.?(\d*)(.*)$/,
  /(\d+?)(0*)(?:e(-)?(\d+)|([KMG]i?))/,
  /^(.+)(\d)(\.\d+)*(e|Ei?|)/,
  /(?:^|\.)((?:\d\d)+)(\d+)/,
];

const AGREED = [
  ["reading and printing numbers", each("words", "Number(one)")],
  ["toFixed", each("words", "Number(one).toFixed(2)")],
  ["quantities", `${each("words", "units(one)")} deny(\`\${units(port)}\`);`],
  ["bitwise operators", each("counts", "[one & n, one | n, one ^ n, n << one, n >> one, n >>> one].join()")],
  ["control characters in JSON", each("words", "JSON.stringify(one)")],
  ["slicing a surrogate pair", "deny(`${s.slice(0, 2)} ${s.slice(2)} ${s.slice(1, 3)}`);"],
  ["padding with a surrogate pair", "deny(`${'x'.padStart(8, s)} ${s.repeat(k)}`);"],
  ['"$" in a replacement', "deny(`${s.replaceAll('a', t)} ${s.replace('', t)} ${s.replace(/b/g, t)}`);"],
  ["nested arrays as a string", "deny(String(anything));"],
  ["a field of an array or a string", "deny(`${(anything as { a?: unknown })?.a === 1}`);"],
  ["a failure that follows another", "deny(items[5]\n.tags!\n[0]);"],
  ["an iteration after the first match", "if (k) deny(`${items.find((item) => item.tags!.length > 1)?.name}`);"],
  ["an iteration after a break", "if (k) for (const item of items) { if (item.tags!.length > 1) break; } deny('end');"],
  ["a pattern that a helper builds", "const has = (w: string) => matchesPattern(`^${w}`, s); deny(`${has(s)}`);"],
  ...GROUPED.map((pattern) => [
    `the groups of ${pattern}`,
    each("words", `${pattern}.exec(one)?.map((group) => group ?? "~").join("|")`),
  ]),
  ["groups in a replacement", each("words", String.raw`one.replace(/(\d)(\.)?/g, "$2<$1>")`)],
  ["lookaround in a test", each("words", String.raw`/^(?!-)(?=.*e)[^G]+(?<!9)$/.test(one)`)],
  ["durations", `${each("words", "milliseconds(`1h${one}s`)")}`],
  [
    "localeCompare",
    each("words.filter((one) => /^[ -~]*$/.test(one))", '["1e3", "+", "g"].map((to) => one.localeCompare(to))'),
  ],
];
const UNUSED_PATTERN = "matchesPattern(`${s}(`, t); if (n > 99) deny(s);";
const INEXPRESSIBLE = [
  ["deny(/(a|ab)*(b?c*)/.exec(s)?.[1] ?? '');", /groups.*; write \(\?:…\)/],
  ["deny(s.replace(/(?<=a)b/, ''));", /backtracking.*; avoid lookaround/],
  ["deny(`${new RegExp(t).test(s)}`);", /run-time string.*; use matchesPattern/],
  ["try { matchesPattern(s, t); } catch { deny('wrong'); }", /catches a pattern.*; call matchesPattern outside/],
  ["try { deny(`${items.find((item) => item.tags!.length)?.name}`); } catch {}", /stops a loop.*; move the try/],
];

const results = new Map();
beforeAll(async () => {
  const bodies = [...AGREED.map(([, body]) => body), UNUSED_PATTERN, ...INEXPRESSIBLE.map(([body]) => body)];
  const files = bodies.map((body, index) => [`case-${index}.ts`, samplePolicy(`case-${index}`, body)]);
  await withCompiled(Object.fromEntries(files), async ({ policies }) => {
    const instances = policies.map((policy) => ({ policy, enforcement: "deny", params: {} }));
    const expected = await (await loadReference(instances)).evaluate(DOCUMENTS, inventoryOf([]));
    const probed = await withApiServer(async (server) => {
      await serveKind(server, "Sample");
      return probeAll(server, instances, DOCUMENTS);
    });
    for (const [at, { id }] of policies.entries()) {
      const typescript = expected.map(({ findings }) =>
        linesOf(findings.filter(({ policy }) => policy === id).map(({ message }) => message)),
      );
      results.set(bodies[Number(id.replace("case-", ""))], { typescript, cel: probed[at] });
    }
  });
});

test.each(AGREED)("%s", (_, body) => {
  const { typescript, cel } = results.get(body);
  expect(typescript.flat()).not.toEqual([]);
  expect(cel.answers ?? cel).toEqual(typescript);
});

test("a pattern that is not valid denies the request, even if its result is never used", () => {
  expect(results.get(UNUSED_PATTERN).cel.answers).toEqual(DOCUMENTS.map(() => expect.stringContaining("regexp")));
});

test.each(INEXPRESSIBLE)("%s is left out, with a rewrite", (body, reason) => {
  expect(results.get(body).cel).toEqual({ kind: "inexpressible", detail: expect.stringMatching(reason) });
});
