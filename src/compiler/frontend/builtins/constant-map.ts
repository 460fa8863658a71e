import { ABSENT, literal } from "../../../model/ir/constants";
import type { Scalar } from "../../../model/ir/expr";
import { equals, or } from "../../ir/logic";
import { newArray, peek } from "../state/heap";
import { mergeValues } from "../state/merge";
import { refuse } from "../compile-error";
import { tupleItems } from "../loops/sequences";
import type { Native, Value } from "../state/value";
import { BuiltinUse } from "./builtin";

/** A read-only Map with constant keys whose values, such as functions, exist only at compile time. */
export function constantMap(construction: BuiltinUse): Native {
  const { m } = construction;
  const entries = new Map<Scalar, Value>();
  const pairs = tupleItems(m, construction.value(0)) ?? refuse("not-data", "this Map's entries must be literals");
  for (const pair of pairs) {
    const [key, value] = tupleItems(m, pair.value) ?? [];
    const name = key && peek(m, key.value);
    if (pair.guard || !value || name?.kind !== "literal")
      refuse("not-data", "a Map of functions or patterns must have constant keys");
    entries.set(name.value, value.value);
  }
  const fields = [...entries].map(([key, value]) => [literal(key), value] as const);

  const methods: Readonly<Record<string, (use: BuiltinUse) => Value>> = {
    get: (use) =>
      fields.reduceRight<Value>((rest, [key, value]) => mergeValues(equals(use.expr(0), key), value, rest), ABSENT),
    has: (use) => or(...fields.map(([key]) => equals(use.expr(0), key))),
    keys: () => newArray(fields.map(([key]) => key)),
    values: () => newArray(fields.map(([, value]) => value)),
    entries: () => newArray(fields.map((field) => newArray(field))),
  };
  function member(name: string): Value | undefined {
    const method = Object.hasOwn(methods, name) ? methods[name] : undefined;
    if (name === "size") return literal(fields.length);
    return method && { kind: "native", name, call: (passed, at) => method(new BuiltinUse(m, ABSENT, passed, at)) };
  }
  return {
    kind: "native",
    name: "a Map of functions or patterns",
    member,
    items: fields.map((field) => ({ value: newArray(field) })),
  };
}
