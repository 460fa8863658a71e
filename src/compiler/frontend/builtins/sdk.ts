import { call } from "../../ir/calls";
import { literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { is, not, or } from "../../ir/logic";
import { narrowed, shared } from "../../ir/values";
import { isInSdk } from "../../../model/span";
import type { Machine } from "../state/symbolic-machine";
import type { Closure, Native } from "../state/value";
import { BuiltinUse } from "./builtin";

/** `matchesPattern` is the only SDK function whose body is not compiled, because each engine has its own RE2. */
export function sdkIntrinsic(m: Machine, closure: Closure): Native | undefined {
  const { declaration } = closure;
  if (declaration.name?.getText() !== "matchesPattern" || !isInSdk(m.spanOf(declaration))) return undefined;
  return {
    kind: "native",
    name: "matchesPattern",
    call(args, site): Expr {
      const use = new BuiltinUse(m, closure, args, site);
      const [pattern, text] = [shared(use.expr(0)), shared(use.expr(1))];
      const [source, subject] = [narrowed(pattern, ["string"]), narrowed(text, ["string"])];
      const isInvalid = or(call("contains", source, literal("(?<")), not(call("isPattern", source)));
      m.failIf(or(not(is(pattern, "string")), not(is(text, "string")), isInvalid), site);
      return call("matches", source, subject);
    },
  };
}
