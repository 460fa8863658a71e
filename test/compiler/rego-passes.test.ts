// The passes over finished Rego. Each example must give the TypeScript's findings, and show that its pass has run.
import { agreed, runPolicies, sample, samplePolicy } from "../support/language";

const JOBS = `import { definePolicy } from "gatewright";
export default definePolicy({ id: "kinds", description: "", match: ["batch/Job", "batch/CronJob"],
  check(object, { deny }) {
    const path = object.kind === "CronJob" ? "spec.jobTemplate.spec" : "spec";
    const spec = object.kind === "CronJob" ? object.spec?.jobTemplate.spec : object.spec;
    const check = (name: string, count: number | undefined) => {
      if (count !== undefined && count < 0) deny(\`\${name} is negative\`);
    };
    check(\`\${path}.parallelism\`, spec?.parallelism);
    if (spec?.suspend !== true) deny(\`\${path}.suspend must be true\`);
    if (object.kind === "CronJob") check("spec.startingDeadlineSeconds", object.spec?.startingDeadlineSeconds);
    else check("spec.completions", object.spec?.completions);
  } });`;

const SIZE_ERROR = `function sizeError(size: number): string | undefined {
  if (size < 0) return "is negative";
  return size > 9 ? \`is \${size - 9} too large\` : undefined;
}`;

const WRAPPED = `import { definePolicy } from "gatewright";
function shoutError(text: string): string | undefined {
  return text === text.toLowerCase() && !text.includes("!") ? undefined : "is loud";
}
export default definePolicy({ id: "wrapped", description: "", match: "Pod",
  check({ spec }, { deny }) {
    const check = (field: string, text: string | undefined) => {
      if (text === undefined || text === "") return;
      const error = shoutError(text);
      if (error !== undefined) deny(\`\${field} \${error}\`);
    };
    check("the host", spec.hostname);
    check("the user", spec.securityContext?.seLinuxOptions?.user);
    for (const container of spec.containers) check("a folder", container.workingDir);
  } });`;

const BODIES = {
  loops: `for (const [index, item] of items.entries()) for (const tag of item.tags ?? []) {
    if (tag.startsWith("-") || item.on === false) continue;
    if (tag === "a") deny(\`items[\${index}] has a\`);
    if (tag.endsWith("b")) deny(\`\${item.name} has \${tag}\`);
    if (tag.includes("c")) deny("some item has c");
    if (tag.includes("d")) deny("some item has d");
  }`,
  tests: `if (s.toLowerCase().startsWith("skip") || t.toUpperCase().endsWith("SKIP")) return;
    if (n > 1) deny("n is large");
    if (k > 1) deny(\`k is \${k}\`);
    for (const word of words) deny(word);`,
  reroll: `const check = (field: string, text: string) => { if (text.includes("!")) deny(\`spec.\${field} is loud\`); };
    check("s", s);
    check("t", t);`,
  partial: `for (const item of items) {
    const error = sizeError(item.size ?? 0);
    if (error !== undefined) deny(\`\${item.name} \${error}\`);
  }`,
  total: `for (const item of items) deny(sizeError((item.size ?? 0) + 1) ?? "fine");`,
  repeats: `const text = nested?.inner?.text;
    if (text !== undefined && text.startsWith("a") && text.endsWith("z")) deny(\`text is \${text}\`);
    if (nested?.inner?.text !== "az" && nested?.inner?.flag !== true) deny("neither");`,
  reads: `for (const item of items) if (item.size === undefined) deny(\`\${(item.tags ?? []).length} \${words[n] ?? "none"}\`);`,
  members: `const known = items.map((item) => { const label = \`\${item.name}/\${item.size ?? 0}\`; return label; });
    for (const word of ["first/12", "second/2", ...words]) if (known.includes(word)) deny(word);`,
  inline: `const longest = words.filter((word) => word.length > 3);
    if (n > 0 && longest.length > 0) deny(longest.join());`,
  table: `if (TABLE[s] !== undefined) deny(TABLE[s] ?? "");`,
};

const entries = Array.from({ length: 40 }, (_, at) => [`key${at}`, `text ${at}`]);
const TABLE = `const TABLE: Record<string, string> = ${JSON.stringify({ ...Object.fromEntries(entries), "hey!": 'a `"\\' })};`;
const OUTSIDE = { partial: SIZE_ERROR, total: SIZE_ERROR.replace("9 ?", "8 ?"), table: TABLE };

const FILES = {
  "kinds.ts": JOBS,
  "wrapped.ts": WRAPPED,
  ...Object.fromEntries(Object.entries(BODIES).map(([id, body]) => [`${id}.ts`, samplePolicy(id, body, OUTSIDE[id])])),
};

const job = (kind, spec) => ({ apiVersion: "batch/v1", kind, metadata: { name: "job" }, spec });
const DOCUMENTS = [
  sample({
    ...{ s: "hey!", t: "ho", n: 2, k: 4294967296, words: ["word"], nested: { inner: { text: "az" } } },
    items: [
      { name: "first", size: 12, tags: ["-a", "cb"] },
      { name: "second", size: 1, tags: ["a"] },
      { name: "off", size: -3, on: false, tags: ["ab"] },
    ],
  }),
  sample({ s: "Skip", t: "!", n: 2, words: ["word"], items: [{ name: "bare" }] }),
  job("Job", { parallelism: -1, completions: -1, suspend: true }),
  job("CronJob", { startingDeadlineSeconds: -1, jobTemplate: { spec: { parallelism: -1, completions: -1 } } }),
  job("CronJob", { parallelism: -1, suspend: true }),
  {
    ...{ apiVersion: "v1", kind: "Pod", metadata: { name: "pod" } },
    spec: { hostname: "Web", containers: [{ workingDir: "" }, { workingDir: null }, { workingDir: "/app" }] },
  },
];

let results;
beforeAll(async () => {
  results = await runPolicies(FILES, DOCUMENTS);
});

const findingsOf = (id) => agreed(results.of(id));
const regoOf = (id) => results.modules.get(`gatewright/policy/${id}/${id}.rego`);
const occurrences = (id, text) => regoOf(id).split(text).length - 1;

test("the kinds of a policy share a rule that reads different paths, but not one about different fields", () => {
  expect(findingsOf("kinds").slice(2, 5)).toEqual([
    ["spec.completions is negative", "spec.parallelism is negative"],
    [
      "spec.jobTemplate.spec.parallelism is negative",
      "spec.jobTemplate.spec.suspend must be true",
      "spec.startingDeadlineSeconds is negative",
    ],
    ["spec.jobTemplate.spec.suspend must be true"],
  ]);
  expect(occurrences("kinds", "must be true")).toBe(1);
  expect(occurrences("kinds", "is negative")).toBe(3);
});

test("rules share the loops that they start with", () => {
  expect(findingsOf("loops").slice(0, 2)).toEqual([["first has cb", "items[1] has a", "some item has c"], []]);
  expect(occurrences("loops", "startswith(")).toBe(1);
});

test("rules share the tests that they start with", () => {
  expect(findingsOf("tests").slice(0, 2)).toEqual([["k is 4294967296", "n is large", "word"], []]);
  expect(occurrences("tests", '"skip"')).toBe(1);
});

test("copies of a rule for different fields become a loop", () => {
  expect(findingsOf("reroll").slice(0, 2)).toEqual([["spec.s is loud"], ["spec.t is loud"]]);
  expect(regoOf("reroll")).toContain('some key in ["s", "t"]');
});

test("a function loses its null result only if no caller needs it", () => {
  expect(findingsOf("partial")[0]).toEqual(["first is 3 too large", "off is negative"]);
  expect(findingsOf("total")[0]).toEqual(["fine", "is 4 too large", "is negative"]);
  expect([occurrences("partial", ":= null"), occurrences("total", ":= null")]).toEqual([0, 1]);
});

test("a repeated path is stored, unless the rule must hold without it", () => {
  expect(findingsOf("repeats").slice(0, 2)).toEqual([["text is az"], ["neither"]]);
  expect(occurrences("repeats", "text := review.subject.spec.nested.inner.text")).toBe(1);
});

test("a value that one rule uses is a variable of that rule", () => {
  expect(findingsOf("inline").slice(0, 2)).toEqual([["word"], ["word"]]);
  expect(regoOf("inline")).toContain("\tlongest := [");
});

test("the tests around several calls of a function move into a wrapper", () => {
  expect(findingsOf("wrapped").at(-1)).toEqual(["the host is loud"]);
  expect(regoOf("wrapped")).toContain("shout_error_if_set(");
});

test("a test or a count of a field that may be absent is one call", () => {
  expect(findingsOf("reads").slice(0, 2)).toEqual([[], ["0 none"]]);
  expect(regoOf("reads")).toMatch(/not js\.has\(.*js\.size\(.*js\.item_or\(/s);
});

test("the members of a helper set stay strings, unlike messages", () => {
  expect(findingsOf("members")[0]).toEqual(["first/12"]);
  expect(regoOf("members")).toContain("known contains ");
});

test("a large table is JSON text", () => {
  expect(findingsOf("table").slice(0, 2)).toEqual([['a `"\\'], []]);
  expect(regoOf("table")).toContain("json.unmarshal(`{");
});
