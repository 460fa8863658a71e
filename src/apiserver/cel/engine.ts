import { celEnv, type CelInput, type CelResult, isCelError, parse, plan } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import type { EvaluationResult, Variable } from ".";
import { memoized } from "../../support/memo";
import { analyse } from "./analysis";
import { collections } from "./library/collections";
import { doubles } from "./library/doubles";
import { formats } from "./library/formats";
import { networks } from "./library/networks";
import { operators } from "./library/operators";
import { optional, optionals } from "./library/optionals";
import { quantities } from "./library/quantities";
import { stringFunctions } from "./library/strings";
import { urls } from "./library/urls";
import { lower } from "./lowering";
import { type Dependencies, dependenciesOf } from "./dependencies";
import { CelSyntaxError } from "./syntax/tokens";
import { typed } from "./values";

/** A later overload replaces an earlier one of the same signature. */
const environment = celEnv({
  funcs: [
    strings,
    operators,
    optionals,
    collections,
    stringFunctions,
    doubles,
    quantities,
    urls,
    networks,
    formats,
  ].flat(),
});

type Program = Dependencies & { readonly run: (bindings: Record<string, CelInput>) => CelResult };

const converted = new WeakMap<Variable, CelInput>();

export function run(expression: string, variables: Readonly<Record<string, Variable>>): EvaluationResult {
  const program = runnable(expression, variables);
  if (typeof program === "string") return { kind: "unsupported", reason: program };
  const used = Object.entries(variables).filter(([name]) => program.variables.has(name));
  return resultOf(program.run(Object.fromEntries(used.map(([name, variable]) => [name, inputOf(variable)]))));
}

/** The expression's program, or the reason why it cannot run with these variables. */
export function runnable(expression: string, variables: object): Program | string {
  const program = programOf(expression);
  if (typeof program === "string") return program;
  const [missing] = [...[...program.variables].filter((name) => !Object.hasOwn(variables, name)), ...program.functions];
  return missing === undefined ? program : `${missing} is not available offline`;
}

export function resultOf(result: CelResult): EvaluationResult {
  if (isCelError(result)) return { kind: "error", reason: result.message };
  return { kind: "value", value: typeof result === "boolean" || typeof result === "string" ? result : undefined };
}

/** Compiles an expression, or returns the reason why it cannot be compiled. */
export const programOf = memoized((expression: string): Program | string => {
  const analysis = analyse(expression);
  if (analysis instanceof CelSyntaxError) return "it cannot be parsed";
  try {
    return { ...dependenciesOf(analysis, environment), run: plan(environment, parse(lower(analysis.tree)).expr) };
  } catch {
    return "it has a form that is not available offline";
  }
});

function inputOf(variable: Variable): CelInput {
  const known = converted.get(variable);
  if (known !== undefined) return known;
  const value = variable.value === undefined ? undefined : typed(variable.value, variable.shape);
  const input = variable.isOptional ? optional(value) : (value ?? null);
  converted.set(variable, input);
  return input;
}
