// Comparing strings in English order.
import { call } from "../../ir/calls";
import { ABSENT } from "../../../model/ir/constants";
import { type Expr, isLiteral, stringLiteralOf } from "../../../model/ir/expr";
import { refuse } from "../compile-error";
import { contentOf } from "../state/heap";
import { isExpr, type Value } from "../state/value";
import type { Builtin, BuiltinUse } from "./builtin";
import { withOneMethod } from "./encodings";
import type { IntlClass } from "./locale-formats";
import { callPrelude } from "./prelude";

const OPTIONS = ["numeric", "sensitivity"];
const OPTIONS_NOTE =
  "The options are `numeric` and `sensitivity`, and with them any string but ASCII fails the policy.";

export function checkLocale(use: BuiltinUse, index: number): void {
  const locale = use.expr(index);
  if (!isLiteral(locale, undefined) && !/^en(-(US|GB))?$/.test(stringLiteralOf(locale) ?? ""))
    refuse("unsupported-builtin", "only the English locale can be compiled", 'pass "en"');
}

/** Checks the locale at `index`, and returns the options that follow it. */
function optionsAfter(use: BuiltinUse, index: number): Value | undefined {
  checkLocale(use, index);
  const options = use.value(index + 1);
  if (isExpr(options) && isLiteral(options, undefined)) return undefined;
  const content = contentOf(use.m, options);
  if (content.kind !== "struct" || [...content.fields.keys()].some((key) => !OPTIONS.includes(key)))
    refuse("unsupported-builtin", "the options must be an object literal with only `numeric` and `sensitivity`");
  return options;
}

function compared(use: BuiltinUse, text: Expr, other: Expr, options?: Value): Value {
  return options
    ? callPrelude(use, "strings", "localeCompare", text, other, ABSENT, options)
    : call("localeCompare", text, other);
}

export const LOCALE_COMPARE: Builtin = {
  samples: [
    'words.filter((word) => /^[ -~]*$/.test(word)).map((word) => word.localeCompare("a-B"))',
    '[`v${n}`, "V02", "v10"].map((word) => word.localeCompare("v2", "en", { numeric: true, sensitivity: "base" }))',
  ],
  note: `English order, for printable ASCII. Other characters sort after it, by code point. ${OPTIONS_NOTE}`,
  lower: (use) => compared(use, use.self, use.string(0), optionsAfter(use, 1)),
};

export const COLLATOR: IntlClass = {
  samples: ['[`v${n}`, "v2", "v10"].sort(new Intl.Collator("en", { numeric: true }).compare)'],
  note: "It has only `compare`, which is like `localeCompare`.",
  construct(construction) {
    const options = optionsAfter(construction, 0);
    return withOneMethod(construction, "a Collator", "compare", (use) =>
      compared(use, use.string(0), use.string(1), options),
    );
  },
};
