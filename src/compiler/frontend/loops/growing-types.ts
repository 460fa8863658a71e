// Finds the reason why the type of a loop's state keeps growing, which is a value that is nested in one of its own kind.
import { UNREACHABLE } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { familyOf, type Type, type Variant } from "../../../model/ir/types";
import { shapeOf } from "../inputs/shape";
import { partsOfVariant, variantsIn } from "../state/handles";

/** Lists of lists are common, so an array counts as growing only when it is nested deeper than an object. */
const maxRepeatsOf = ({ tag }: Variant): number => (tag === "array" ? 4 : 2);

/** A stand-in for each value that the policy has created, and that the type nests in itself several times. */
export function selfNestedIn(type: Type): Expr[] {
  const found = new Set<Variant>();
  function visit(variant: Variant, outer: readonly Variant[]): void {
    if (found.size > 0 || ("json" in variant && variant.json)) return;
    const alike = outer.filter((other) => familyOf(other) === familyOf(variant));
    if (alike.length >= maxRepeatsOf(variant)) for (const one of [...alike, variant]) found.add(one);
    for (const part of partsOfVariant(variant).flat()) visit(part, [...outer, variant]);
  }
  for (const variant of type) visit(variant, []);
  return [...found].map((variant) => ({ ...UNREACHABLE, type: [variant] }));
}

/** Whether the type has a part of the input whose declared type contains itself. */
export function descendsIntoInput(type: Type): boolean {
  return [...variantsIn(type)].some((variant) => shapeOf(variant)?.isRecursive);
}
