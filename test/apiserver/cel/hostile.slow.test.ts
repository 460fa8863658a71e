// The server charges little or nothing for these, or never finishes compiling them. Without a limit each would hang.
import { admissionEvaluator, CostBudget, VALIDATION_BUDGET } from "../../../src/apiserver/cel";

const object = { keys: Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`k${at}`, at])) };

test.each([
  ["comparing a value whose parts are shared", `[dyn(1)]${".map(x, dyn([x, x]))".repeat(60)}.all(x, x == x)`],
  ["printing such a value", `'%s'.format([dyn(1)]${".map(x, dyn([x, x]))".repeat(60)}) == ''`],
  ["a type that doubles", `[1]${".map(x, {x: x})".repeat(60)}.size() > 0`],
  ["a macro that copies its target", `optional.of(1)${".optMap(x, x)".repeat(60)}.hasValue()`],
  ["loops over a map", `${"object.keys.all(key, ".repeat(6)}true${")".repeat(6)}`],
])("%s ends, and is unchecked", (_, expression) => {
  const budget = new CostBudget(VALIDATION_BUDGET);
  // The real allowance takes a second or two to use up, and ten times as long in Jest.
  budget.stepsLeft /= 50;
  expect(admissionEvaluator(new Map(), { object: { value: object } }, { budget })(expression).kind).toBe("unsupported");
});
