// The SDK's quantity helpers take a pattern apart by its groups, which CEL cannot. It has quantities of its own.
import type { ExprOf } from "../ir/expr";
import { SDK_LABEL } from "../span";
import { bind, mapped } from "./macros";
import { asDouble, asInt, isSafe } from "./numbers";
import { as, at, binary, call, double, dyn, list, method, NULL, number, type Term, ternary, text } from "./syntax";

const SCALES: Readonly<Record<string, { factor: number; suffix: string }>> = {
  units: { factor: 1, suffix: "" },
  milliUnits: { factor: 1000, suffix: "m" },
};

/** The estimate is a double. These are its neighbours, among which the exact value is. */
const NEIGHBOURS = [-2, -1, 0, 1, 2, 3];

/** If this is a call of `units` or `milliUnits`: what it gives for a text. */
export function quantityReader({ name, span }: ExprOf<"apply">): ((written: Term) => Term) | undefined {
  const scale = span.label === `${SDK_LABEL}quantity.ts` && Object.hasOwn(SCALES, name) ? SCALES[name] : undefined;
  if (!scale) return undefined;
  const quantityOf = (written: Term): Term => call("quantity", "map", written);
  return (written) =>
    bind("written", method(as("string", written), "trim", "string"), (given) => {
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
