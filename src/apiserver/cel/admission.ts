// Evaluates the expressions of an admission policy, which share its variables.
import { celError, type CelInput, celMap, type CelResult, isCelError } from "@bufbuild/cel";
import type { EvaluationResult } from ".";
import { memoized } from "../../support/memo";
import { doubt, type Watched, watched } from "./doubt";
import { resultOf, runnable } from "./engine";
import { type PartlyKnown, withGaps } from "./partly-known";

const converted = memoized((input: PartlyKnown) => withGaps(input), new WeakMap<PartlyKnown, CelInput>());

/** As on the server, a variable is evaluated when it is first read, so an error in one that is not read is harmless. */
class LazyVariables extends Map<string, CelInput> {
  constructor(private readonly evaluate: (name: string) => Watched<CelResult>) {
    super();
  }

  override get(name: string): CelInput {
    const { result, doubt: reason } = this.evaluate(name);
    doubt(reason);
    if (isCelError(result)) throw result;
    return result;
  }
}

/** The result is "unsupported" if the evaluation reads a gap in the inputs, or takes more than `maxIterations`. */
export function admissionEvaluator(
  variables: ReadonlyMap<string, string>,
  inputs: Readonly<Record<string, PartlyKnown>>,
  maxIterations?: number,
): (expression: string) => EvaluationResult {
  const bindings = Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, converted(input)]));
  const evaluate = (expression: string): Watched<CelResult> =>
    watched(() => {
      const program = runnable(expression, bindings);
      if (typeof program !== "string") return program.run(bindings);
      doubt(program);
      return celError(program);
    }, maxIterations);
  // The server refuses a policy whose variable reads itself or a later one. Here that ends as a variable that is unknown.
  const pending = new Map(variables);
  const valueOf = memoized((name: string) => {
    const expression = pending.get(name) ?? "";
    pending.delete(name);
    return evaluate(expression);
  });
  bindings.variables = celMap(new LazyVariables(valueOf));
  return (expression) => {
    const { result, doubt: reason } = evaluate(expression);
    return reason === undefined ? resultOf(result) : { kind: "unsupported", reason };
  };
}
