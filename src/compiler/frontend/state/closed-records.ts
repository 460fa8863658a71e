import { call } from "../../ir/calls";
import { literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and } from "../../ir/logic";
import { isClosed, objectsOf, type Type } from "../../../model/ir/types";
import { conditional, shared } from "../../ir/values";
import { withType } from "./handles";

/** Branches on which of several object literals a value is. Returns undefined if their keys cannot tell. */
export function byLiteral(
  given: Expr,
  use: (object: Expr, fields: ReadonlyMap<string, Type>) => Expr,
): Expr | undefined {
  const variants = objectsOf(given.type).toSorted((a, b) => b.fields.size - a.fields.size);
  const keySets = new Set(variants.map(({ fields }) => JSON.stringify([...fields.keys()].sort())));
  if (keySets.size < given.type.length || !variants.every(isClosed)) return undefined;
  const object = variants.length > 1 ? shared(given) : given;
  const isCommon = (key: string): boolean => variants.every(({ fields }) => fields.has(key));
  return variants.reduceRight<Expr | undefined>((smaller, variant) => {
    const tests = [...variant.fields.keys()].filter((key) => !isCommon(key));
    const result = use(withType(object, [variant]), variant.fields);
    return smaller
      ? conditional(and(...tests.map((key) => call("hasKey", object, literal(key)))), result, smaller)
      : result;
  }, undefined);
}
