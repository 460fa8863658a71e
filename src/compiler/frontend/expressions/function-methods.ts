// `call`, `apply` and `bind`.
import { ABSENT } from "../../../model/ir/constants";
import { refuse } from "../compile-error";
import { spreadOf } from "../loops/sequences";
import { nullishnessOf } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import type { Argument, Closure, Native, Value } from "../state/value";
import { invoke } from "./functions";

function known(arg: Argument = ABSENT): Value {
  return arg.kind === "spread"
    ? refuse("unsupported-syntax", "this spread argument has an unknown length", "pass each argument separately")
    : arg;
}

/** A method of `Function.prototype`. A builtin method has none, because it is already bound to its receiver. */
export function functionMethod(m: Machine, target: Closure | Native, name: string): Native | undefined {
  if (target.kind === "native" && (!target.call || !/^[A-Z]|^parse|^bound$/.test(target.name))) return undefined;
  const methods: Readonly<Record<string, Native["call"]>> = {
    call: ([receiver, ...args], site) => invoke(m, target, args, site, known(receiver)),
    apply: ([receiver, args], site) =>
      m.branch(
        nullishnessOf(m, known(args)),
        () => invoke(m, target, [], site, known(receiver)),
        () => invoke(m, target, spreadOf(m, known(args), site), site, known(receiver)),
      ),
    bind: ([receiver, ...first]) => ({
      kind: "native",
      name: "bound",
      captures: [target, known(receiver), ...first.map((arg) => (arg.kind === "spread" ? arg.items : arg))],
      call: (args, site) => invoke(m, target, [...first, ...args], site, known(receiver)),
    }),
  };
  return Object.hasOwn(methods, name) ? { kind: "native", name, call: methods[name] } : undefined;
}
