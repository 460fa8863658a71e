import { CONSOLE_METHODS } from "../../../src/model/policy-log";
import type { Form } from "./scope";

/** The calls are erased, but not the side effects and failures of their arguments. */
export const CONSOLE_CALLS: readonly Form[] = CONSOLE_METHODS.map((method) => ({
  code: `let @count: number = #small;
    if (#bool) console.${method}(#str, @count++, ...#strs, #items);`,
  gives: { int: "@count" },
}));
