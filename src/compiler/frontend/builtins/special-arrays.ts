// Calls an array's method on an array that may have holes, or on a typed array.
import { acceptsHoles } from "../../../sdk/prelude/arrays";
import { hasHoles, typedArrayClassOf } from "../state/array-layouts";
import type { Value } from "../state/value";
import type { Builtin, BuiltinUse } from "./builtin";
import { callOnTypedArray } from "./typed-arrays";

export function forSpecialArray(name: string, builtin: Builtin): Builtin {
  if (!("lower" in builtin)) return builtin;
  function lower(use: BuiltinUse, plain: (use: BuiltinUse) => Value): Value {
    const { m, receiver, args, site } = use;
    const className = typedArrayClassOf(m, receiver);
    if (className !== undefined) return callOnTypedArray(use, className, name, plain);
    if (!acceptsHoles(name, args.length)) m.abortIf(hasHoles(m, receiver), site);
    return plain(use);
  }
  return { ...builtin, lower: (use) => lower(use, builtin.lower) };
}
