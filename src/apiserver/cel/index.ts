// Evaluates CEL as the API server does. The CEL library is loaded only when the first expression runs.
import type { Json } from "../../support/json";
import type * as Admission from "./admission";
import { analyse, readsOf } from "./analysis";
import type * as Engine from "./engine";
import { CelSyntaxError } from "./syntax/tokens";

export type { Gap, PartlyKnown } from "./partly-known";

/** The parts of a schema that determine a value's CEL type. */
export interface Shape {
  readonly type: string | undefined;
  readonly format: string | undefined;
  readonly listType: string | undefined;
  readonly items: Shape | undefined;
  /** The shape of a map's values. */
  readonly values: Shape | undefined;
  property(name: string): Shape | undefined;
}

export interface Variable {
  /** Undefined only where the variable is optional. */
  readonly value: Json | undefined;
  /** Without a shape, a whole number is an int, and no string is converted to a timestamp, duration or bytes. */
  readonly shape?: Shape;
  /** The expression sees an `optional`, which is empty if there is no value. */
  readonly isOptional?: boolean;
}

export type EvaluationResult =
  /** The value is undefined if it is neither a boolean nor a string. */
  | { readonly kind: "value"; readonly value: boolean | string | undefined }
  /** The evaluation fails on the server too, for example because a field is not set. */
  | { readonly kind: "error"; readonly reason: string }
  /** The expression cannot be parsed or uses a feature that is missing here, so the server's result is unknown. */
  | { readonly kind: "unsupported"; readonly reason: string };

let loaded: typeof Engine | undefined;

function engine(): typeof Engine {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loading takes 70 ms, and most runs meet no CEL
  return (loaded ??= require("./engine") as typeof Engine);
}

/** Evaluates over plain JSON. It never throws. */
export function evaluate(expression: string, variables: Readonly<Record<string, Json>>): EvaluationResult {
  const untyped = Object.entries(variables).map(([name, value]) => [name, { value }] as const);
  return evaluateTyped(expression, Object.fromEntries(untyped));
}

/** A `Variable` is converted once, however many expressions it is passed to. */
export function evaluateTyped(expression: string, variables: Readonly<Record<string, Variable>>): EvaluationResult {
  return engine().run(expression, variables);
}

export const admissionEvaluator: typeof Admission.admissionEvaluator = (...args) =>
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it loads the engine too
  (require("./admission") as typeof Admission).admissionEvaluator(...args);

/** The fields that the expression selects from a variable where it first reads it. */
export function fieldsReadOf(expression: string, name: string): readonly string[] {
  return readsOf(expression, name)[0]?.fields ?? [];
}

/** Whether the expression reads a variable. Where it cannot be parsed, any mention of the name counts. */
export function readsVariable(expression: string, name: string): boolean {
  return (
    expression.includes(name) && (analyse(expression) instanceof CelSyntaxError || readsOf(expression, name).length > 0)
  );
}
