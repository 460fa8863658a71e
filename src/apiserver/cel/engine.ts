import { celEnv, type CelInput, celMap, type CelResult, isCelError, parse, plan } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import type { EvaluationResult, Variable } from ".";
import type { JsonObject } from "../../support/json";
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
  const program = programOf(expression);
  if (typeof program === "string") return { kind: "unsupported", reason: program };
  const [missing] = [...program.functions, ...[...program.variables].filter((name) => !Object.hasOwn(variables, name))];
  if (missing !== undefined) return { kind: "unsupported", reason: `${missing} is not available offline` };

  const used = Object.entries(variables).filter(([name]) => program.variables.has(name));
  const result = program.run(Object.fromEntries(used.map(([name, variable]) => [name, inputOf(variable)])));
  if (isCelError(result)) return { kind: "error", reason: result.message };
  return { kind: "value", value: typeof result === "boolean" || typeof result === "string" ? result : undefined };
}

type Bindings = Record<string, CelInput>;

function valueOf(expression: string, bindings: Bindings): CelInput {
  const program = programOf(expression);
  if (typeof program === "string") throw new Error(program);
  const result = program.run(bindings);
  if (isCelError(result)) throw result;
  return result;
}

/** As on the server, a variable is evaluated when it is first read, so an error in one that is not read is harmless. */
class LazyVariables extends Map<string, CelInput> {
  constructor(
    private readonly expressions: ReadonlyMap<string, string>,
    private readonly bindings: Bindings,
  ) {
    super();
  }

  override get(name: string): CelInput | undefined {
    if (!this.has(name)) this.set(name, valueOf(this.expressions.get(name) ?? "", this.bindings));
    return super.get(name);
  }
}

/** Returns an evaluator for the expressions of an admission policy with these `variables`. It throws on an error. */
export function policyEvaluator(
  variables: ReadonlyMap<string, string>,
  inputs: JsonObject,
): (expression: string) => unknown {
  const bindings: Bindings = Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [name, typed(value, undefined)]),
  );
  bindings.variables = celMap(new LazyVariables(variables, bindings));
  return (expression) => valueOf(expression, bindings);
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
