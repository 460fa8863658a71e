import { customSchemas } from "../../../src/admission/checks/server-custom-schema";
import { admissionEvaluator, CostBudget, evaluate } from "../../../src/apiserver/cel";
import { stockProfile } from "../../../src/kubernetes/profiles";
import { checkFindings } from "../../support/built-in-checks";
import { COSTLY_CASES, COSTLY_DEFINITION } from "./cost-cases";

/** Costs a hundredth of the square of the text's length. */
const SQUARE = "object.text.contains(object.text)";
const withText = (length, more) => ({ object: { value: { text: "a".repeat(length), ...more } } });
const OVER_LIMIT = { kind: "error", isOverLimit: true };
const NEAR = { kind: "unsupported", reason: expect.stringContaining("may exceed") };
const HOLDS = { kind: "value", value: true };

test.each(COSTLY_CASES.map(([title, object, level, cause]) => ({ title, object, level, cause })))(
  "$title",
  ({ object, level, cause }) => {
    const expected = level === undefined ? [] : [{ level, message: expect.stringContaining(cause) }];
    expect(checkFindings(customSchemas, [object], { cluster: [COSTLY_DEFINITION] })).toMatchObject(expected);
  },
);

test.each([
  ["below the limit", SQUARE, 9900, HOLDS],
  ["near the limit", SQUARE, 10_000, NEAR],
  ["beyond the limit, which nothing absorbs", `${SQUARE} || true`, 10_100, OVER_LIMIT],
  ["beyond the limit in a variable, which is an error like any other", "variables.square || true", 10_100, HOLDS],
  ["near the limit in a variable", "variables.square || true", 10_000, NEAR],
  ["in a variable that is read twice", "variables.square && variables.square", 9900, HOLDS],
  ["for every key of a map", `object.keys.all(key, ${SQUARE})`, 8000, OVER_LIMIT],
  ["for a key that the server may visit first", `object.keys.exists(key, key == 'a' || !${SQUARE})`, 10_100, NEAR],
  ["for a key that the server may skip", `object.keys.exists(key, key == 'b' || !${SQUARE})`, 10_100, NEAR],
  [
    "for an item of a list made from a map",
    `object.keys.map(key, key).exists(key, key == 'a' || !${SQUARE})`,
    10_100,
    NEAR,
  ],
  ["for an item that the server skips", `['a', 'b'].exists(key, key == 'a' || !${SQUARE})`, 10_100, HOLDS],
])("a cost %s", (_, expression, length, result) => {
  const run = admissionEvaluator(new Map([["square", SQUARE]]), withText(length, { keys: { a: 1, b: 2 } }));
  expect(run(expression)).toMatchObject(result);
});

test("evaluators can share a budget", () => {
  const budget = new CostBudget(2_000_000);
  const results = [1, 2, 3].map(() => admissionEvaluator(new Map(), withText(9000), { budget })(SQUARE));
  expect(results).toMatchObject([HOLDS, HOLDS, { kind: "error", isOverBudget: true }]);
});

test.each([
  [31, HOLDS],
  [32, OVER_LIMIT],
])("three access checks on 1.%i", (minor, result) => {
  const run = admissionEvaluator(new Map(), {}, { profile: stockProfile(minor), authorizer: () => true });
  expect(run("['a', 'b', 'c'].all(verb, authorizer.path('/').check(verb).allowed())")).toMatchObject(result);
});

test.each([
  ["a huge range", "lists.range(9000000000000).size() > 0", "error"],
  ["a string that doubles for free", `[dyn('a')]${".map(x, x + x)".repeat(60)}[0].size() > 0`, "unsupported"],
  ["a string that is squared", `['aaaa']${".map(x, x.replace('', x))".repeat(20)}.size() > 0`, "unsupported"],
])("%s ends quickly", (_, expression, kind) => {
  expect(evaluate(expression, {}).kind).toBe(kind);
});
