// The two methods of Object.prototype that a policy can use. Objects inherit nothing else.
import { ABSENT, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { NUMBER_TAGS, type Tag } from "../../../model/ir/types";
import { byTag, type Case } from "../expressions/conversions";
import { hasMember } from "../expressions/members";
import { contentOf, peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import type { Native, Value } from "../state/value";
import { BuiltinUse } from "./builtin";

const CLASS_NAMES: Readonly<Record<string, readonly Tag[]>> = {
  Undefined: ["undefined"],
  Null: ["null"],
  Boolean: ["boolean"],
  Number: NUMBER_TAGS,
  String: ["string"],
  Array: ["array"],
  Set: ["set"],
  Map: ["map"],
  Object: ["object"],
};

/** A method that is called on `receiver`, or on the first argument of its `call`. */
function method(m: Machine, name: string, receiver: Value, lower: (use: BuiltinUse) => Value): Native {
  const call: Native = {
    kind: "native",
    name: `${name}.call`,
    call: (args, site) => lower(new BuiltinUse(m, new BuiltinUse(m, ABSENT, args, site).value(0), args.slice(1), site)),
  };
  return {
    kind: "native",
    name,
    call: (args, site) => lower(new BuiltinUse(m, receiver, args, site)),
    member: (key) => (key === "call" ? call : undefined),
  };
}

export function hasOwnProperty(m: Machine, receiver: Value): Native {
  return method(m, "hasOwnProperty", receiver, (use) => hasMember(m, use.receiver, use.string(0), use.site, false));
}

function className({ m, receiver }: BuiltinUse): Value {
  const text = (name: string): Expr => literal(`[object ${name}]`);
  return m.each(receiver, (value) => {
    if (value.kind === "closure" || value.kind === "regex") return text(value.kind === "regex" ? "RegExp" : "Function");
    if (contentOf(m, value).kind === "struct") return text("Object");
    return byTag(
      peek(m, value),
      Object.entries(CLASS_NAMES).map(([name, tags]): Case => [tags, (): Expr => text(name)]),
    );
  });
}

export function objectPrototype(m: Machine): Native {
  const member = (key: string): Value | undefined =>
    key === "toString" ? method(m, key, ABSENT, className) : undefined;
  return { kind: "native", name: "Object.prototype", member };
}
