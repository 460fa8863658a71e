// Finds out which classes a value can belong to, and branches on them.
import { FALSE, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { isOnly, objectsOf, type Tag, type Variant } from "../../../model/ir/types";
import { or } from "../../ir/logic";
import { shared } from "../../ir/values";
import { preludeExport } from "../builtins/prelude";
import { refuse } from "../compile-error";
import { hasTag } from "../expressions/conversions";
import type { Keys } from "../state/classes";
import { classKey, hasHiddenKeys, isHiddenKey, keyTest, withType } from "../state/handles";
import { contentOf, peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { alternativesOf, type Content, isExpr, type Value } from "../state/value";

/** The keys of each object that a value can be. */
export function possibleKeys(m: Machine, content: Content): Keys[] {
  return alternativesOf(m.narrow(content)).flatMap((one): Keys[] => {
    if (one.kind === "struct") return [one.fields];
    if (one.kind === "ref") return possibleKeys(m, m.read(one.cell));
    const isData = isExpr(one) || one.kind === "entry" || one.kind === "former";
    return isData ? objectsOf(peek(m, one).type).map(({ fields }) => fields) : [];
  });
}

/** The content of a value as an expression, unless its parts are known individually. */
function dataOf(m: Machine, value: Value): Expr | undefined {
  const isData = (one: Content): boolean => isExpr(one) || one.kind === "entry" || one.kind === "former";
  return alternativesOf(contentOf(m, value)).some(isData) ? shared(peek(m, value)) : undefined;
}

/** Like `Machine.each`, but also separates the objects that have hidden keys, and gives `use` the keys of each. */
export function eachShape(m: Machine, given: Value, use: (value: Value, keys?: Keys) => Value): Value {
  return m.each(given, (value) => {
    const isCopy = isExpr(value) && m.regions.cellsOf(value.type).length === 0;
    function split(data: Expr): Value {
      const shapes = objectsOf(data.type)
        .map(({ fields }) => fields)
        .filter(hasHiddenKeys);
      const all = shapes.flatMap((fields) => [...fields.keys()]);
      const has =
        (key: string) =>
        (variant: Variant): boolean =>
          variant.tag === "object" && variant.fields.has(key);
      const key = [...all.filter(isHiddenKey), ...all].find((one) => !data.type.every(has(one)));
      if (key === undefined) return use(isCopy ? data : value, shapes[0]);
      const side = (isHeld: boolean) => (): Value =>
        split(
          withType(
            data,
            data.type.filter((variant) => has(key)(variant) === isHeld),
          ),
        );
      return m.branch(keyTest(data, key), side(true), side(false));
    }
    const data = dataOf(m, value);
    return data ? split(data) : use(value, possibleKeys(m, value).find(hasHiddenKeys));
  });
}

const BUILTIN_CLASSES: Readonly<Record<string, readonly Tag[]>> = {
  Array: ["array"],
  Set: ["set"],
  Map: ["map"],
  Object: ["array", "set", "map", "object"],
  RegExp: [],
};

const PRELUDE_CLASSES: Readonly<Partial<Record<string, readonly [module: string, name: string]>>> = {
  Date: ["date", "UtcDate"],
  Map: ["collections", "MapBase"],
  Set: ["collections", "SetBase"],
};

/** `value instanceof constructor`. */
export function instanceOf(m: Machine, value: Value, constructor: Value): Value {
  return m.each(constructor, (target) => {
    const name = target.kind === "native" ? target.name : "this value";
    const inPrelude = PRELUDE_CLASSES[name];
    const type = m.classes.ofValue(inPrelude ? preludeExport(m, ...inPrelude) : target);
    return m.each(value, (one) => {
      if (!type) return isBuiltinInstance(m, one, name);
      const [key, data] = [classKey(type.id), dataOf(m, one)];
      const isInstance = data ? keyTest(data, key) : literal(possibleKeys(m, one).some((keys) => keys.has(key)));
      return name in BUILTIN_CLASSES ? or(isInstance, isBuiltinInstance(m, one, name)) : isInstance;
    });
  });
}

function isBuiltinInstance(m: Machine, value: Value, name: string): Expr {
  const tags = BUILTIN_CLASSES[name] ?? refuse("unsupported-syntax", `\`instanceof\` cannot test for ${name}`);
  const data = m.classes.ofValue(value) ? undefined : dataOf(m, value);
  if (data) return isOnly(data.type) ? FALSE : hasTag(data, tags);
  const [{ kind } = value] = alternativesOf(contentOf(m, value));
  const own = { tuple: "Array", struct: "Object", regex: "RegExp" }[kind as string] ?? "Function";
  return literal(name === own || name === "Object");
}
