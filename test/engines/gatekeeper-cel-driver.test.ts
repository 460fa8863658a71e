import { evaluateCel } from "../../src/engines/gatekeeper/cel-driver";

// With a key of 8,000 characters, this costs about 640,000.
const variables = [
  { name: "findings", expression: "variables.params.key.contains(variables.params.key + 'b') ? 'a' : ''" },
];
const outcome = (length, messageExpression) =>
  evaluateCel(
    { variables, validations: [{ expression: "variables.findings == ''", messageExpression }] },
    { operation: "CREATE", object: {} },
    { key: "a".repeat(length) },
  );

test("a template's validation and its message share a budget of 1,000,000, and each pays for its variables", () => {
  expect(outcome(8000, "'fixed'")).toEqual({ messages: [] });
  expect(outcome(5000, "variables.findings")).toEqual({ messages: [] });
  expect(outcome(8000, "variables.findings")).toEqual({ error: expect.stringContaining("budget of 1,000,000") });
});
