import { call } from "../../ir/calls";
import { literal, TRUE, UNREACHABLE } from "../../../model/ir/constants";
import { equals, is, not, or } from "../../ir/logic";
import { narrowed, shared } from "../../ir/values";
import { isInSdk } from "../../../model/span";
import { isBigInt } from "../state/bigints";
import { withType } from "../state/handles";
import type { Machine } from "../state/symbolic-machine";
import type { Closure, Native, Value } from "../state/value";
import { SCALAR_TAGS } from "../../../model/ir/types";
import { invoke } from "../expressions/functions";
import { BuiltinUse } from "./builtin";
import { numberIntrinsic } from "./number-intrinsics";
import { nativeDeepEqual, nativeWalk } from "./json";

/** The functions of the SDK and the prelude whose bodies are not compiled. */
const INTRINSICS = new Map<string, (use: BuiltinUse) => Value>([
  [
    // Each engine has its own RE2.
    "matchesPattern",
    (use): Value => {
      const [pattern, text] = [shared(use.expr(0)), shared(use.expr(1))];
      const [source, subject] = [narrowed(pattern, ["string"]), narrowed(text, ["string"])];
      const isInvalid = or(call("contains", source, literal("(?<")), not(call("isPattern", source)));
      use.m.failIf(or(not(is(pattern, "string")), not(is(text, "string")), isInvalid), use.site, "SyntaxError");
      return call("matches", source, subject);
    },
  ],
  ["deepEqual", (use): Value => nativeDeepEqual(use) ?? compiledBody(use)],
  ["walk", (use): Value => nativeWalk(use) ?? compiledBody(use)],
  [
    "asScalar",
    (use): Value => {
      const value = use.item(0);
      if (!value.type.some(isBigInt)) return narrowed(value, SCALAR_TAGS);
      return withType(
        value,
        value.type.filter((variant) => SCALAR_TAGS.includes(variant.tag) || isBigInt(variant)),
      );
    },
  ],
  [
    "abort",
    ({ m, site }): Value => {
      m.abortIf(TRUE, site);
      return UNREACHABLE;
    },
  ],
  ["isEnclosing", (use): Value => equals(use.item(0), use.item(1))],
  ["characterOf", (use): Value => call("characterOf", use.position(0))],
  ...(["codePointOf", "utf8Length", "encodeBase64", "decodeBase64", "base64Bytes"] as const).map(
    (primitive) => [primitive, (use: BuiltinUse): Value => call(primitive, use.string(0))] as const,
  ),
]);

function compiledBody({ m, receiver, args, site }: BuiltinUse): Value {
  return invoke(m, receiver, args, site);
}

export function sdkIntrinsic(m: Machine, closure: Closure): Native | undefined {
  const { declaration } = closure;
  const name = declaration.name?.getText() ?? "";
  const lower = INTRINSICS.get(name) ?? numberIntrinsic(name);
  if (!lower || !isInSdk(m.spanOf(declaration))) return undefined;
  return { kind: "native", name, call: (args, site) => lower(new BuiltinUse(m, closure, args, site)) };
}
