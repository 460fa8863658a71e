import { call } from "../../../src/compiler/ir/calls";
import { collect, over, where } from "../../../src/compiler/ir/comprehensions";
import { named } from "../../../src/compiler/ir/values";
import { literal } from "../../../src/model/ir/constants";
import { printExpr } from "../../../src/model/ir/printer";
import { STRING } from "../../../src/model/ir/types";

const text = { kind: "input", name: "operation", type: STRING };

test("a named value is defined once, and variables of one name are told apart", () => {
  const words = named("words", call("split", text, literal(" ")));
  const [outer, inner] = [over(words), over(words)];
  const test = call("startsWith", outer.item, inner.item);
  expect(printExpr(collect([outer.clause, inner.clause, where(test)], inner.index))).toBe(
    'let words = split(operation, " ")\n[i for word in words for i, word#2 in words if startsWith(word, word#2)]',
  );
});

test("the text is linear in the size of the graph", () => {
  let expr = text;
  for (let depth = 0; depth < 100; depth++) expr = call("replaceAll", expr, { ...expr }, literal(""));
  expect(printExpr(expr).length).toBeLessThan(100 * 60);
});
