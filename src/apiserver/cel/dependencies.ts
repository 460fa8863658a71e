// What an expression uses is found before it runs, so that `true || unknown()` cannot pass for a verdict.
import type { CelEnv } from "@bufbuild/cel";
import type { Analysis, Invocation } from "./analysis";
import { LAZY_METHODS } from "./lowering";

export interface Needs {
  /** Those that the environment lacks, as `name()`. */
  readonly functions: readonly string[];
  /** Those that the expression does not bind itself. */
  readonly variables: ReadonlySet<string>;
}

export function needsOf({ reads, calls }: Analysis, environment: CelEnv): Needs {
  const isDefined = ({ name, isMethod, args }: Invocation): boolean =>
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
