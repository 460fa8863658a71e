import { ABSENT } from "../../../model/ir/constants";
import { CONSOLE_METHODS } from "../../../model/policy-log";
import type { Builtin, Builtins } from "./builtin";

/** Each call is erased. Its arguments have been evaluated by then, so their side effects and failures remain. */
export const CONSOLE_FUNCTIONS: Builtins = Object.fromEntries(
  CONSOLE_METHODS.map((name): [string, Builtin] => [
    name,
    {
      samples: [`(console.${name}(s, ...words), t)`],
      lower: () => ABSENT,
      ...(name === "log" && { note: "It prints under `test` and `check` only, as the other four do." }),
    },
  ]),
);
