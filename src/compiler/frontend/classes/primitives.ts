// Converts an object to a string or a number with its own `toString`, `valueOf` or `[Symbol.toPrimitive]`.
import type ts from "typescript";
import { literal } from "../../../model/ir/constants";
import type { Type } from "../../../model/ir/types";
import { invoke } from "../expressions/functions";
import { readMember } from "../expressions/members";
import { ancestorsOf, type Keys } from "../state/classes";
import type { Machine } from "../state/symbolic-machine";
import { Cell, type Value } from "../state/value";
import { eachShape, possibleKeys } from "./dispatch";
import { TO_PRIMITIVE } from "./keys";

export type Hint = "string" | "number" | "default";

function methodFor(m: Machine, keys: Keys, hint: Hint): string | undefined {
  const names = [TO_PRIMITIVE, ...(hint === "string" ? [] : ["valueOf"]), "toString"];
  const isOwnMethod = (field: unknown): boolean => {
    if (!(field instanceof Cell)) return field !== undefined && m.functionHandles.canBeIn(field as Type);
    const content = m.read(field);
    return "type" in content ? m.functionHandles.canBeIn(content.type) : content.kind === "closure";
  };
  const ancestors = ancestorsOf(m.classes.ofInstance(keys));
  return names.find((name) => isOwnMethod(keys.get(name)) || ancestors.some(({ prototype }) => prototype.has(name)));
}

export function convertsItself(m: Machine, value: Value, hint: Hint): boolean {
  return possibleKeys(m, value).some((keys) => methodFor(m, keys, hint) !== undefined);
}

/** Calls the method with which an object converts itself. Any other value is returned as it is. */
export function toPrimitive(m: Machine, value: Value, hint: Hint, site: ts.Node): Value {
  if (!convertsItself(m, value, hint)) return value;
  return eachShape(m, value, (object, keys) => {
    const shapes = keys ? [keys] : possibleKeys(m, object);
    const name = shapes.map((shape) => methodFor(m, shape, hint)).find((found) => found !== undefined);
    if (name === undefined) return object;
    const method = readMember(m, object, literal(name), site);
    return invoke(m, method, name === TO_PRIMITIVE ? [literal(hint)] : [], site, object);
  });
}
