// A test such as `(a.b ?? "") !== ""` cannot hold without `a.b`. To ask for that first, and then to read it directly, costs
// less than the call that gives the fallback.
import { constantOf } from "../../model/ir/constants";
import { argumentsOf, type Expr, isLiteral, unnamed } from "../../model/ir/expr";
import { isPresent } from "../ir/logic";
import { mapChildren } from "../ir/rewrite";
import { childrenOf, freeVariables, keyOf } from "../../model/ir/traverse";
import type { Body } from "./body";
import { assert } from "./conditions";
import { hold } from "./values";

/** Writes statements that hold wherever the test does, and after which it needs fewer fallbacks. */
export function assertNeededValues(body: Body, test: Expr): void {
  const tested = test.kind === "not" ? test.operand : test;
  if ((tested.kind !== "equals" && tested.kind !== "call") || body.knows(keyOf(tested))) return;
  for (const side of childrenOf(tested)) {
    const read = unnamed(side);
    const isRule = side.kind === "named" && freeVariables(side).size === 0;
    if (read.kind !== "otherwise" || isRule || !constantOf(read.fallback)) continue;
    if (body.knows(keyOf(read)) || body.facts.isPresent(read.value)) continue;
    const whenAbsent = mapChildren(tested, (child) => (child === side ? read.fallback : child));
    if (!isLiteral(whenAbsent, tested !== test)) continue;

    const presence = isPresent(read.value);
    body.facts.learn(presence);
    // Nothing is `in` what is missing or null.
    if (argumentsOf(test, "includes")?.[0] === side) continue;
    if (read.value.kind !== "field") hold(body, read.value, (side.kind === "named" && side.name) || "found");
    assert(body, presence);
  }
}
