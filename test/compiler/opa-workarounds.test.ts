import { execFileSync, spawnSync } from "node:child_process";
import { withOpaWorkarounds } from "../../src/compiler/rego/opa-workarounds";
import { printRule, printTerm } from "../../src/compiler/rego/printer";
import {
  array,
  call,
  index,
  infix,
  iterate,
  name,
  object,
  scalar,
  test as holds,
} from "../../src/compiler/rego/syntax";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";

const comprehension = (item, ...body) => ({ kind: "comprehension", item, body });
const tagCount = call("count", comprehension(name("tag"), iterate("tag", name("tags"))));
const matching = (source) =>
  comprehension(tagCount, iterate("word", name(source)), holds(infix(name("word"), "==", name("wanted"))));
const printed = (ruleName, value, params = ["wanted", "tags"]) =>
  printRule(withOpaWorkarounds({ form: "value", name: ruleName, params, branches: [{ value, body: [] }] }));

const after = (first, { item, body }) => comprehension(item, first, ...body);
const differs = (text) => holds(infix(name("wanted"), "!=", scalar(text)));

test.each([
  ["an inner comprehension", matching("words"), [[0], [1]]],
  ["an inner comprehension after another test of the key", after(differs("b"), matching("words")), [[0], [1]]],
  [
    "a test before the one that binds it",
    after(differs("a"), { ...matching("words"), item: name("word") }),
    [["a"], []],
  ],
])("%s sees a variable that OPA's index would leave unbound", (_, term, expected) => {
  const rules = ['package t\nwords := ["a"]', `plain(wanted, tags) := ${printTerm(term)}`, printed("compiled", term)];
  const query = '[data.t.plain("a", ["x"]), data.t.compiled("a", ["x"])]';
  const folder = folderWith({ "t.rego": rules.join("\n\n") });
  const output = execFileSync(program("opa"), ["eval", "--format", "raw", "--data", folder, query]);
  // The first is OPA's wrong answer. Once that is right in every supported version, the workaround can go.
  expect(JSON.parse(output)).toEqual(expected);
});

test("a comprehension that needs an outer variable anyway is left as it is", () => {
  expect(printed("compiled", matching("all"), ["wanted", "tags", "all"])).not.toContain("true");
});

test.each([
  ["an array", array([name("word"), name("wanted")]), scalar(1)],
  ["an object", object([[scalar("a"), name("wanted")]]), scalar("a")],
])("a parameter can be read back from %s in a comprehension's head", (_, item, key) => {
  const read = index(index(comprehension(item, iterate("word", name("input"))), scalar(0)), key);
  const statusOf = (rule) =>
    spawnSync(program("opa"), ["check", folderWith({ "t.rego": `package t\n${rule}` })]).status;
  expect(statusOf(`plain(wanted) := ${printTerm(read)}`)).toBe(1);
  expect(statusOf(printed("compiled", read, ["wanted"]))).toBe(0);
});
