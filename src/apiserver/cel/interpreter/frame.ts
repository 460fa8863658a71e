// The state of one evaluation, and the closures that an expression is planned into.
import type { CostMeter } from "../cost/limits";
import type { Result, Value } from "../values";

export interface Frame {
  readonly meter: CostMeter;
  readonly variables: ReadonlyMap<string, Value>;
  /** The variables of macros, by the numbers that the planner gave them. */
  readonly slots: (Result | undefined)[];
}

export type Step = (frame: Frame) => Result;

export interface Planned {
  readonly run: Step;
  /** The server works a constant out when it compiles, so it costs nothing. */
  readonly constant?: Value;
}

export function constant(value: Value): Planned {
  return { run: () => value, constant: value };
}
