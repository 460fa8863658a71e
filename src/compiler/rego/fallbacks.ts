// A test such as `(a.b ?? "") !== ""` cannot be true unless `a.b` is present. Checking its presence first and then
// reading it directly is cheaper than the call that supplies the fallback.
import { constantOf } from "../../model/ir/constants";
import { argumentsOf, type Expr, isLiteral, unnamed } from "../../model/ir/expr";
import { isPresent } from "../ir/logic";
import { mapChildren } from "../ir/rewrite";
import { childrenOf, freeVariables, exprKey } from "../../model/ir/traverse";
import { canBe, tagsOf } from "../../model/ir/types";
import type { Body } from "./body";
import { assert } from "./conditions";
import { hold } from "./values";

/** Adds presence checks that the test implies, so that the test itself needs fewer fallbacks. */
export function assertNeededValues(body: Body, test: Expr): void {
  const tested = test.kind === "not" ? test.operand : test;
  if ((tested.kind !== "equals" && tested.kind !== "call") || body.knows(exprKey(tested))) return;
  for (const side of childrenOf(tested)) {
    const read = unnamed(side);
    const isRule = freeVariables(side).size === 0 && (side.kind === "named" || body.context.uses.deservesName(side));
    if (read.kind !== "otherwise" || isRule || !constantOf(read.fallback)) continue;
    // The fallback may be of a type that an earlier test has ruled out.
    if (!canBe(side.type, ...tagsOf(read.fallback.type))) continue;
    if (body.knows(exprKey(read)) || body.facts.isPresent(read.value)) continue;
    const whenAbsent = mapChildren(tested, (child) => (child === side ? read.fallback : child));
    if (!isLiteral(whenAbsent, tested !== test)) continue;

    const presence = isPresent(read.value);
    body.facts.record(presence);
    // `in` already fails if the collection is missing or null.
    if (argumentsOf(test, "includes")?.[0] === side) continue;
    if (read.value.kind !== "field") hold(body, read.value, side.kind === "named" ? side.name : "");
    assert(body, presence);
  }
}
