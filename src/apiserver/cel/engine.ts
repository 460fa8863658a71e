import { celEnv, type CelInput, type CelResult, isCelError, parse, plan } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import type { Outcome, Variable } from ".";
import { analyse } from "./analysis";
import { collections } from "./library/collections";
import { formats } from "./library/formats";
import { networks } from "./library/networks";
import { operators } from "./library/operators";
import { optional, optionals } from "./library/optionals";
import { quantities } from "./library/quantities";
import { texts } from "./library/strings";
import { urls } from "./library/urls";
import { lower } from "./lowering";
import { type Needs, needsOf } from "./dependencies";
import { SyntaxFault } from "./syntax/tokens";
import { typed } from "./values";

/** A later overload replaces an earlier one of the same signature. */
const environment = celEnv({
  funcs: [strings, operators, optionals, collections, texts, quantities, urls, networks, formats].flat(),
});

type Program = Needs & { readonly run: (bindings: Record<string, CelInput>) => CelResult };

/** By source text. A string says why there is no program. */
const programs = new Map<string, Program | string>();
const converted = new WeakMap<Variable, CelInput>();

export function run(expression: string, variables: Readonly<Record<string, Variable>>): Outcome {
  const program = programOf(expression);
  if (typeof program === "string") return { kind: "unsupported", reason: program };
  const [missing] = [...program.functions, ...[...program.variables].filter((name) => !Object.hasOwn(variables, name))];
  if (missing !== undefined) return { kind: "unsupported", reason: `${missing} is not available offline` };

  const used = Object.entries(variables).filter(([name]) => program.variables.has(name));
  const result = program.run(Object.fromEntries(used.map(([name, variable]) => [name, inputOf(variable)])));
  if (isCelError(result)) return { kind: "error", reason: result.message };
  return { kind: "value", value: typeof result === "boolean" || typeof result === "string" ? result : undefined };
}

function programOf(expression: string): Program | string {
  const program = programs.get(expression) ?? compile(expression);
  programs.set(expression, program);
  return program;
}

function compile(expression: string): Program | string {
  const analysis = analyse(expression);
  if (analysis instanceof SyntaxFault) return "it cannot be parsed";
  try {
    return { ...needsOf(analysis, environment), run: plan(environment, parse(lower(analysis.tree)).expr) };
  } catch {
    return "it has a form that is not available offline";
  }
}

function inputOf(variable: Variable): CelInput {
  const known = converted.get(variable);
  if (known !== undefined) return known;
  const value = variable.value === undefined ? undefined : typed(variable.value, variable.shape);
  const input = variable.isOptional ? optional(value) : (value ?? null);
  converted.set(variable, input);
  return input;
}
