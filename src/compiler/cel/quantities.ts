// The SDK's quantity helpers need capture groups, which CEL lacks, so they are lowered to CEL's quantity library.
import type { ExprOf } from "../../model/ir/expr";
import { SDK_LABEL } from "../../model/span";
import { bind, mapped } from "./macros";
import { asDouble, asInt, find, isSafe, matches } from "./numbers";
import { at, binary, call, double, dyn, list, method, NULL, number, type Term, ternary, string } from "./syntax";

const SCALES: Readonly<Record<string, { factor: number; suffix: string }>> = {
  units: { factor: 1, suffix: "" },
  milliUnits: { factor: 1000, suffix: "m" },
};

/** The estimate is a double, so the exact value is found by trying these offsets from it. */
const NEIGHBOURS = [-2, -1, 0, 1, 2, 3];

const BLANK = String.raw`[ \x85\xa0\x{1680}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]*`;

/**
 * The part of a string or number that the SDK parses as a quantity, or "". A long exponent is shortened, because the
 * server is slow to parse it and the result is the same.
 */
function readable(amount: Term): Term {
  const form = String.raw`^${BLANK}[+-]?[\d.]*([a-zA-Z]*|[eE][+-]?0*\d{1,9})${BLANK}$`;
  return bind("word", find(find(call("string", "string", dyn(amount)), form), "[!-~]+"), (word) =>
    ternary(
      matches(word, String.raw`[eE][+-]?0*[1-9]\d\d`),
      binary(find(word, "^.*[eE][+-]?"), "+", string("99"), "string"),
      word,
    ),
  );
}

/** If this is a call of `units` or `milliUnits`, returns a function that lowers it for a string or a number. */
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
            const spelt = binary(call("string", "string", amount), "+", string(scale.suffix), "string");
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
