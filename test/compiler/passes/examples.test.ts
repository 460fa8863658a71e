import { call } from "../../../src/compiler/ir/calls";
import { where } from "../../../src/compiler/ir/comprehensions";
import { apply } from "../../../src/compiler/ir/functions";
import { nodesOf } from "../../../src/compiler/ir/graph";
import { not, or } from "../../../src/compiler/ir/logic";
import { variable } from "../../../src/compiler/ir/values";
import { literal } from "../../../src/model/ir/constants";
import { newVariable } from "../../../src/model/ir/expr";
import { STRING } from "../../../src/model/ir/types";
import { optimize, PASSES, runPasses } from "../../../src/compiler/optimize";
import { printProgram } from "../../../src/model/ir/printer";
import { exprsOf } from "../../../src/model/ir/traverse";
import { specialize } from "../../../src/compiler/passes/specialize";
import { agreed, runPolicies, sample, samplePolicy } from "../../support/language";
import { checkPasses } from "./differential";
import { EXAMPLES, FUNCTIONS, PARAMS } from "./examples";

const DOCUMENTS = [
  {},
  {
    s: "v1.7",
    t: "1",
    n: 13,
    k: 1,
    words: ["b", "v1.7", "a"],
    counts: [1, 4],
    maybe: "x",
    nested: { inner: { text: "a", flag: true } },
  },
  { s: "007", n: 5, words: ["007", "c"], items: [{ name: "a", on: true }], nested: {} },
  { s: "-08", t: "", n: -1, k: 1, words: ["b", "xv12"], items: [{ name: "a", size: 1 }, { name: "b" }] },
  { s: "9".repeat(400), t: "9", nested: { inner: {} } },
  { s: "0".repeat(20) + "3", words: ["0"] },
  { s: "ABx", t: "x", words: ["a"], n: 2 },
  { s: "cd" },
].map(sample);

const withParams = (source) =>
  source.replace(
    "check({ spec }, { deny })",
    `params: ${PARAMS.replaceAll("\n", "")}, check({ spec }, { deny, params, cluster })`,
  );
const examples = Object.entries(EXAMPLES)
  .flatMap(([pass, kinds]) => Object.entries(kinds).flatMap(([kind, rows]) => rows.map((row) => [pass, kind, ...row])))
  .map(([pass, kind, title, body, printed], at) => ({ pass, kind, title, body, printed, id: `example-${at}` }));

const DEPTH = 8;
const OTHERS = {
  lookups: `if (params.one > 1) deny(cluster.list("Node").length + ""); cluster.list("Namespace"); if (params.one > 1 && maybe) deny("a");`,
  guarded: `if (maybe !== undefined && maybe.length > 0) deny("long");`,
  first: `if (words.some((a) => a.startsWith(s))) deny("first");`,
  diamond: `const f0 = (a: string, b: string): boolean => a.startsWith(b); ${Array.from({ length: DEPTH }, (_, at) => `const f${at + 1} = (a: string, b: string): boolean => f${at}(a, b + "1") || f${at}(a, b + "2");`).join(" ")} if (f${DEPTH}(s, params.version)) deny("found");`,
};

let results;
const policyOf = (id) => results.policies.find((policy) => policy.id === id);

beforeAll(async () => {
  const bodies = [...examples.map(({ id, body }) => [id, body]), ...Object.entries(OTHERS)];
  const files = bodies.map(([id, body]) => [`${id}.ts`, withParams(samplePolicy(id, body, FUNCTIONS))]);
  results = await runPolicies(Object.fromEntries(files), DOCUMENTS);
});

test("every pass has an example", () => {
  expect(Object.keys(EXAMPLES)).toEqual([specialize, ...PASSES].map(({ name }) => name));
});

test.each(examples)("$pass $kind: $title", ({ pass, kind, printed, id }) => {
  agreed(results.of(id));
  const policy = policyOf(id);
  expect(checkPasses(policy, {}, DOCUMENTS).mismatches).toEqual([]);

  const optimized = printProgram(optimize(policy, {}).programs[0]);
  expect(optimized).toBe(printed.trim().replace(/^ {8}/gm, ""));
  const [program] = policy.programs;
  const start = pass === specialize.name ? program : specialize(program, policy.defaults, "params");
  const withoutPass = printProgram(
    runPasses(
      PASSES.filter(({ name }) => name !== pass),
      start,
    ),
  );
  expect(withoutPass === optimized ? "keeps" : "changes").toBe(kind);
});

test("the comparison notices a pass that drops an effect, or moves a test before the one that narrows it", () => {
  const dropping = (program) => ({ ...program, effects: [] });
  const swapping = (program) => ({
    ...program,
    effects: program.effects.map((one) => ({
      ...one,
      path: one.path
        .flatMap(({ test }) => test.operands ?? [test])
        .reverse()
        .map(where),
    })),
  });
  for (const pass of [dropping, swapping])
    expect(checkPasses(policyOf("guarded"), {}, DOCUMENTS, [pass]).mismatches).toHaveLength(1);
});

test("a lookup goes with its branch, but stays if only its result is unused", () => {
  const policy = policyOf("lookups");
  expect(optimize(policy, {}).lookups).toEqual(["Namespace"]);
  expect(optimize(policy, { one: 2 }).lookups).toEqual(["Namespace", "Node"]);
  expect(optimize(policy).lookups).toEqual(["Namespace", "Node"]);
});

test("the type guard keeps the fields that only a dead branch reads", () => {
  const policy = policyOf("lookups");
  const { reads } = optimize(policy, {}).programs[0];
  expect([...reads.keys()]).toEqual(["object"]);
  expect(reads.get("object").fields.get("spec").fields.has("maybe")).toBe(true);
});

test("a parameter of the wrong type is refused", () => {
  expect(() => optimize(policyOf("lookups"), { one: "2" })).toThrow("lookups: params.one must be number");
  expect(() => optimize(policyOf("lookups"), { one: null })).toThrow("lookups: params.one must be number");
});

test("equal parameters give the same result", () => {
  expect(optimize(policyOf("lookups"), { one: 2 })).toBe(optimize(policyOf("lookups"), { one: 2 }));
});

test("constants do not multiply functions that each call the one before twice", () => {
  agreed(results.of("diamond"));
  const [before, after] = [policyOf("diamond"), optimize(policyOf("diamond"), {})].map(({ programs }) =>
    printProgram(programs[0]),
  );
  expect(after.length).toBeLessThan(2 * before.length);
});

test("the time is linear in the number of functions, when each calls the one before twice", () => {
  const text = { kind: "input", name: "operation", type: STRING };
  let callOf = (a, b) => call("startsWith", a, b);
  for (let line = 1; line <= 60; line++) {
    const params = [newVariable("a"), newVariable("b")];
    const [a, b] = params.map((param) => variable(param, STRING));
    const body = or(callOf(a, b), callOf(b, call("joinTexts", a, literal(`${line}`))));
    callOf = (...args) => apply(`f${line}`, params, args, body, { label: "policy.ts", line });
  }
  const path = [not(callOf(text, literal("a"))), call("endsWith", text, literal("b"))].map(where);
  const program = { ...policyOf("first").programs[0], effects: [{ kind: "deny", path, value: text }] };
  expect(nodesOf(exprsOf(runPasses(PASSES, program))).length).toBeLessThanOrEqual(nodesOf(exprsOf(program)).length);
});
