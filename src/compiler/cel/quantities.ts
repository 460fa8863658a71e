// The SDK's quantity helpers need capture groups, which CEL lacks, so they are lowered to CEL's quantity library.
import type { ExprOf } from "../../model/ir/expr";
import { SDK_LABEL } from "../../model/span";
import { bind } from "./macros";
import { asDouble, asInt, find, isNotNaN } from "./numbers";
import { and, binary, call, double, dyn, list, method, NULL, number, type Term, ternary, string } from "./syntax";

interface Scale {
  readonly factor: number;
  readonly suffix: string;
}

const SCALES: Readonly<Record<string, Scale>> = {
  units: { factor: 1, suffix: "" },
  milliUnits: { factor: 1000, suffix: "m" },
};

/** Shrinks an estimate by more than its rounding error, so that it is nearer to zero than the exact value. */
const SHRINK = 0.99999999999999;

/** Adding this before truncating rounds away from zero, because a quantity has at most nine decimals. */
const ALMOST_ONE = 0.9999999995;

/** A number whose square is less than this fits an int. */
const MAX_SQUARE = 1e36;

const BLANK = String.raw`[ \x85\p{Zs}]*`;
const FORM = String.raw`^${BLANK}[+-]?[\d.]*([a-zA-Z]i?|[eE][+-]?0*\d{1,9})?${BLANK}$`;

/** The server is slow to parse a long exponent, and three digits give the same result. */
const WITH_SHORT_EXPONENT = String.raw`^[^eE]*([eE][+-]?0*\d{0,3}i?)?`;

/** The part of a string that the SDK parses as a quantity, or "". */
const readable = (text: Term): Term => find(method(find(text, FORM), "trim", "string"), WITH_SHORT_EXPONENT);

const quantityOf = (text: Term): Term => call("quantity", "map", text);
const times = (left: Term, right: Term): Term => binary(left, "*", right, right.type);

function estimateOf(quantity: Term, factor: number): Term {
  const estimate = method(quantity, "asApproximateFloat", "double");
  return factor === 1 ? estimate : times(estimate, double(factor));
}

/** CEL gives only an estimate as a double, so what that falls short by is worked out in quantities and added. */
function amountOf(text: Term, { factor, suffix }: Scale): Term {
  // The quantity is parsed for each use, because `sub` can change its receiver.
  const sign = call("sign", "int", quantityOf(text));
  const max = Number.MAX_SAFE_INTEGER;
  return bind("estimate", estimateOf(quantityOf(text), factor * SHRINK), (estimate) => {
    const whole = asInt(estimate);
    const taken = suffix ? quantityOf(binary(call("string", "string", whole), "+", string(suffix), "string")) : whole;
    const rest = estimateOf(method(quantityOf(text), "sub", "map", taken), factor);
    const exact = binary(
      whole,
      "+",
      asInt(binary(rest, "+", times(asDouble(sign), double(ALMOST_ONE)), "double")),
      "int",
    );
    const clamped = method(list([method(list([exact, number(max)]), "min", "int"), number(-max)]), "max", "int");
    const fits = and(isNotNaN(estimate), binary(times(estimate, estimate), "<", double(MAX_SQUARE)));
    return ternary(fits, clamped, times(sign, number(max)));
  });
}

/** Lowers a quantity that is a string or a number. A canonical one is as the API server wrote it. */
type QuantityReader = (written: Term, form: "canonical" | "string" | "any") => Term;

/** The reader for a call of `units` or `milliUnits`, if this is one. */
export function quantityReader({ name, span }: ExprOf<"apply">): QuantityReader | undefined {
  const scale = span.label === `${SDK_LABEL}quantity.ts` && Object.hasOwn(SCALES, name) ? SCALES[name] : undefined;
  if (!scale) return undefined;
  return (written, form) => {
    const text =
      form === "string" ? written : call("string", "string", written.type === "null" ? dyn(written) : written);
    return bind("text", form === "canonical" ? text : readable(text), (given) =>
      ternary(call("isQuantity", "bool", given), amountOf(given, scale), NULL),
    );
  };
}
