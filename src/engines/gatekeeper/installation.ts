// Parses the generated templates and Constraints, and pairs each Constraint with the documents that it must check.
import { policiesOf, type PolicyInstance } from "../../model/policy";
import type { JsonObject } from "../../support/json";
import { constraintPath, gatekeeperFiles, templatePath } from "../../targets/gatekeeper";
import type { Enforcement } from "../../sdk";
import type { SkippedPolicy, Evaluation, EngineFinding } from "../engine";
import type { Evaluator, EvaluationRequest } from "../parity/harness";
import { completedRequestOf } from "./completed-request";
import type { TemplateOutcome } from "./evaluation";
import { matches } from "./match";
import { type Constraint, readConstraint, readTemplate } from "./resources";
import { reviewsOf } from "./reviews";

/** One document, to be checked against one Constraint. */
export interface ConstraintCheck {
  readonly request: EvaluationRequest;
  readonly constraint: Constraint;
  readonly reviews: readonly JsonObject[];
  /** Whether the Constraint would match the document in a real cluster. */
  readonly isMatched: boolean;
}

export type ConstraintResult = TemplateOutcome | { readonly skipReason: string };

/** Returns a result for each check. A missing result is reported as an error. */
export type CheckRunner = (
  checks: readonly ConstraintCheck[],
) => Promise<ReadonlyMap<ConstraintCheck, ConstraintResult>>;

export type Installation = ReadonlyMap<PolicyInstance, Constraint>;

export function install(instances: readonly PolicyInstance[]): Installation {
  const policies = policiesOf(instances);
  // The instances made for a policy's fixtures have no names, but each Constraint needs a unique one.
  const named = new Map(instances.map((one, at) => [one, { ...one, name: `${one.name ?? one.policy.id}-${at}` }]));
  const files = gatekeeperFiles([...named.values()], policies);
  const templates = policies.map((policy) => readTemplate(files.get(templatePath(policy)) ?? ""));
  return new Map(
    [...named].map(([instance, one]) => [instance, readConstraint(files.get(constraintPath(one)) ?? "", templates)]),
  );
}

export function evaluatorWith(name: string, installation: Installation, runChecks: CheckRunner): Evaluator {
  return {
    name,
    async evaluate(requests): Promise<Evaluation[]> {
      const plans = requests.map((request) => planFor(request, installation));
      const results = await runChecks(plans.flatMap(({ checks }) => checks));
      return plans.map((plan) => evaluationOf(plan, results));
    },
  };
}

interface CheckPlan {
  readonly checks: ConstraintCheck[];
  readonly skipped: SkippedPolicy[];
}

function planFor(request: EvaluationRequest, installation: Installation): CheckPlan {
  const reviews = reviewsOf(request.document);
  const completed = completedRequestOf(reviews[0] ?? {}, request.inventory);
  const plan: CheckPlan = { checks: [], skipped: [] };
  for (const [instance, constraint] of installation) {
    if ((request.instance ?? instance) !== instance) continue;
    const isMatched = completed && matches(constraint.match, completed.review, completed.inventory);
    const reason = completed ? "a namespaceSelector needs its Namespace" : "no API server would send it";
    if (isMatched === undefined) plan.skipped.push({ policy: constraint.template.title, reason });
    else plan.checks.push({ request, constraint, reviews, isMatched });
  }
  return plan;
}

function evaluationOf(plan: CheckPlan, results: ReadonlyMap<ConstraintCheck, ConstraintResult>): Evaluation {
  const findings: EngineFinding[] = [];
  const skipped = [...plan.skipped];
  for (const check of plan.checks) {
    const result = results.get(check) ?? { error: "it returned no result" };
    const policy = check.constraint.template.title;
    const enforcement = check.constraint.enforcementAction as Enforcement;
    if ("error" in result) return { error: `${policy}: ${result.error}` };
    if ("skipReason" in result) skipped.push({ policy, reason: result.skipReason });
    else findings.push(...result.messages.map((message) => ({ policy, enforcement, message })));
  }
  return { findings, skipped };
}
