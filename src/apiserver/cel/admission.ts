// Evaluates the expressions of an admission policy, which share its variables.
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import { memoized, memoizedByKey } from "../../support/memo";
import { AUTHORIZER_VARIABLES, REQUEST_VARIABLES } from "./admission-types";
import { CostBudget, VALIDATION_BUDGET } from "./cost/limits";
import { type Watched, watched } from "./doubt";
import { languageOf } from "./environment";
import { type EvaluationResult, execute, readResult, resultOf } from "./evaluation";
import { attempt } from "./interpreter/calls";
import { type Authorizer, authorizerValues } from "./library/authorizer";
import { type PatchForm, patchOf } from "./library/patches";
import { type PartlyKnown, withGaps } from "./partly-known";
import { PolicyScope } from "./policy-scope";
import type { Extension } from "./syntax/nodes";
import { DYN } from "./types";
import { Failure, type Result, Struct, type Value } from "./values";

export interface EvaluatorOptions {
  readonly profile?: ServerProfile;
  /** Without it, the result of an expression that makes an access check is unknown. */
  readonly authorizer?: Authorizer;
  /** Evaluators may share one. By default each has its own, of the size for validations. */
  readonly budget?: CostBudget;
  /** What another admission controller has beyond the server's language. */
  readonly extensions?: readonly Extension[];
}

/** `form` is for the expression of a mutation, whose result has a patch. */
export type Evaluate = (expression: string, form?: PatchForm) => EvaluationResult;

/** Before this version, a stock server charges policies and webhooks only 1 for a call of Kubernetes' libraries. */
const FIRST_MINOR_WITH_STRICT_COST = 32;

const converted = memoized((input: PartlyKnown) => withGaps(input), new WeakMap<PartlyKnown, Value>());

/** Every request to a policy finds the same scope, and so the same compiled expressions. */
const outermostScope = memoizedByKey(
  ([profile, extensions, inputs]: readonly [ServerProfile, readonly Extension[], readonly string[]]) =>
    new PolicyScope({
      language: languageOf({ profile, isStored: true, extensions }),
      variables: new Map([
        ...inputs.map((name) => [name, REQUEST_VARIABLES.get(name) ?? DYN] as const),
        ...AUTHORIZER_VARIABLES,
      ]),
      hasFlatLibraryCost: profile.minor < FIRST_MINOR_WITH_STRICT_COST,
    }),
  ([profile, extensions, inputs]) => [profile.minor, ...extensions, "", ...inputs].join(),
);

/** As on the server, a variable is evaluated when it is first read, so an error in one that is not read is harmless. */
class LazyVariables extends Struct {
  constructor(private readonly outcomeOf: (name: string) => Watched<Result> | undefined) {
    super("kubernetes.variables", new Map());
  }

  override field(name: string): Result | undefined {
    const outcome = this.outcomeOf(name);
    return outcome && readResult(outcome);
  }
}

/** `variables` are the policy's, in order. The result is "unsupported" if an evaluation reads a gap in the inputs. */
export function admissionEvaluator(
  variables: ReadonlyMap<string, string>,
  inputs: Readonly<Record<string, PartlyKnown>>,
  {
    profile = DEFAULT_PROFILE,
    authorizer,
    budget = new CostBudget(VALIDATION_BUDGET),
    extensions = [],
  }: EvaluatorOptions = {},
): Evaluate {
  let scope = outermostScope([profile, extensions, Object.keys(inputs)]);
  for (const [name, expression] of variables) scope = scope.withVariable(name, expression);

  const values = new Map<string, Value>([
    ...Object.entries(inputs).map(([name, input]) => [name, converted(input)] as const),
    ...authorizerValues(authorizer, inputs.request?.value),
  ]);
  const outcomeOf = memoized((name: string) => {
    const variable = scope.variable(name);
    return variable && execute(variable.compilation, values, budget);
  });
  values.set("variables", new LazyVariables(outcomeOf));

  return (expression, form) => {
    const outcome = execute(scope.compile(expression, form), values, budget);
    const result = resultOf(outcome, budget);
    const value = outcome.result;
    if (!form || result.kind !== "value" || value === undefined || value instanceof Failure) return result;
    return withPatch(value, form, budget);
  };
}

function withPatch(value: Value, form: PatchForm, budget: CostBudget): EvaluationResult {
  const { result: patch, doubt } = watched(() => attempt(() => patchOf(value, form), []), budget);
  if (doubt !== undefined) return { kind: "unsupported", reason: doubt };
  return patch instanceof Failure
    ? { kind: "error", reason: patch.reason }
    : { kind: "value", value: undefined, patch };
}
