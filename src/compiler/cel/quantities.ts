// The SDK's quantity helpers take a pattern apart by its groups, which CEL cannot. It has quantities of its own.
import type { ExprOf } from "../../model/ir/expr";
import { SDK_LABEL } from "../../model/span";
import { bind, mapped } from "./macros";
import { asDouble, asInt, find, isSafe, matches } from "./numbers";
import { at, binary, call, double, dyn, list, method, NULL, number, type Term, ternary, text } from "./syntax";

const SCALES: Readonly<Record<string, { factor: number; suffix: string }>> = {
  units: { factor: 1, suffix: "" },
  milliUnits: { factor: 1000, suffix: "m" },
};

/** The estimate is a double. These are its neighbours, among which the exact value is. */
const NEIGHBOURS = [-2, -1, 0, 1, 2, 3];

const BLANK = String.raw`[ \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*`;

/**
 * The part of a text or a number that the SDK takes for a quantity, or "". A long exponent is shortened, since it would
 * keep the server busy and changes nothing in the result.
 */
function readable(amount: Term): Term {
  const form = String.raw`^${BLANK}[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})${BLANK}$`;
  return bind("word", find(find(call("string", "string", dyn(amount)), form), "[!-~]+"), (word) =>
    ternary(
      matches(word, String.raw`[eE][+-]?0*[1-9]\d\d`),
      binary(find(word, "^.*[eE][+-]?"), "+", text("99"), "string"),
      word,
    ),
  );
}

/** If this is a call of `units` or `milliUnits`: what it gives for a text or a number. */
export function quantityReader({ name, span }: ExprOf<"apply">): ((written: Term) => Term) | undefined {
  const scale = span.label === `${SDK_LABEL}quantity.ts` && Object.hasOwn(SCALES, name) ? SCALES[name] : undefined;
  if (!scale) return undefined;
  const quantityOf = (written: Term): Term => call("quantity", "map", written);
  return (written) =>
    bind("written", readable(written), (given) => {
      const scaled = binary(
        method(quantityOf(given), "asApproximateFloat", "double"),
        "*",
        double(scale.factor),
        "double",
      );
      const whole = bind("estimate", scaled, (estimate) =>
        bind("sign", ternary(binary(estimate, "<", double(0)), number(-1), number(1)), (sign) => {
          const signed = (value: Term): Term => binary(sign, "*", value, "int");
          const candidates = mapped(list(NEIGHBOURS.map(number)), "step", (step) =>
            binary(asInt(estimate), "+", signed(step), "int"),
          );
          const enough = mapped(candidates, "amount", (amount) => {
            const spelt = binary(call("string", "string", amount), "+", text(scale.suffix), "string");
            return {
              test: binary(signed(method(quantityOf(spelt), "compareTo", "int", quantityOf(given))), ">=", number(0)),
              value: amount,
            };
          });
          return ternary(isSafe(asDouble(estimate)), at(enough, number(0)), signed(number(Number.MAX_SAFE_INTEGER)));
        }),
      );
      return ternary(call("isQuantity", "bool", given), dyn(whole), NULL);
    });
}
