// Finds an expression's dependencies before it runs, so that `true || unknown()` is not mistaken for a result.
import type { CelEnv } from "@bufbuild/cel";
import type { Analysis, FunctionCall } from "./analysis";
import { LAZY_METHODS } from "./lowering";

export interface Dependencies {
  /** The called functions that the environment lacks, written as `name()`. */
  readonly functions: readonly string[];
  /** The expression's free variables. */
  readonly variables: ReadonlySet<string>;
}

export function dependenciesOf({ reads, calls }: Analysis, environment: CelEnv): Dependencies {
  const isDefined = ({ name, isMethod, args }: FunctionCall): boolean =>
    (isMethod && args.length === 1 && LAZY_METHODS.has(name)) ||
    [...(environment.funcs.find(name) ?? [])].some(
      (overload) => (overload.target !== undefined) === isMethod && overload.arguments.length === args.length,
    );
  return {
    functions: calls.filter((call) => !isDefined(call)).map(({ name }) => `${name}()`),
    // The library knows the types of google.protobuf.
    variables: new Set(reads.map(({ name }) => name).filter((name) => name !== "google")),
  };
}
