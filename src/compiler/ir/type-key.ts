import type { Type, Variant } from "../../model/ir/types";
import { memoized } from "../../support/memo";

/** A string that is equal for types that are lowered alike. It ignores where in the input an object comes from. */
export const typeKey: (type: Type) => string = memoized(
  (type: Type) => type.map(variantKey).sort().join("|"),
  new WeakMap(),
);

function variantKey(variant: Variant): string {
  if (variant.tag === "string") return JSON.stringify(variant.values?.toSorted() ?? "string");
  if (variant.tag === "object" && variant.input) return "input";
  // The JSON types contain themselves.
  if ("json" in variant && variant.json) return `${variant.tag} ${variant.json}`;
  if ("element" in variant) return `${variant.tag}<${(variant.items ?? [variant.element, []]).map(typeKey).join()}>`;
  if (variant.tag !== "object") return variant.tag;
  const fields = [...variant.fields].map(([key, type]) => `${JSON.stringify(key)}:${typeKey(type)}`);
  return `{${[...fields, ...[variant.rest, ...(variant.layers ?? [])].map(typeKey)].join()}}`;
}
