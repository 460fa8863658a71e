// Pairs each Constraint with the documents that it must check, and turns its messages into each policy's findings.
import { reviewOf } from "../../kubernetes/review";
import type { PolicyInstance } from "../../model/policy";
import type { Enforcement } from "../../sdk";
import type { JsonObject } from "../../support/json";
import { skipsAsVital } from "../../targets/gatekeeper/vital";
import type { EngineFinding, Evaluation, SkippedPolicy } from "../engine";
import type { EvaluationRequest, Evaluator } from "../parity/harness";
import { completedRequestOf } from "./completed-request";
import type { TemplateOutcome } from "./evaluation";
import type { InstalledConstraint } from "./installation";
import { matches } from "./match";
import { reviewsOf } from "./reviews";

/** One document, to be checked against one Constraint. */
export interface ConstraintCheck extends InstalledConstraint {
  readonly request: EvaluationRequest;
  readonly reviews: readonly JsonObject[];
  /** Whether the Constraint would match the document in a real cluster. */
  readonly isMatched: boolean;
}

export type ConstraintResult = TemplateOutcome | { readonly skipReason: string };

/** Returns a result for each check. A missing result is reported as an error. */
export type CheckRunner = (
  checks: readonly ConstraintCheck[],
) => Promise<ReadonlyMap<ConstraintCheck, ConstraintResult>>;

export function evaluatorWith(
  name: string,
  constraintsFor: (only: PolicyInstance | undefined) => readonly InstalledConstraint[],
  runChecks: CheckRunner,
): Evaluator {
  return {
    name,
    async evaluate(requests): Promise<Evaluation[]> {
      const plans = requests.map((request) => planFor(request, constraintsFor(request.instance)));
      const results = await runChecks(plans.flatMap(({ checks }) => checks));
      return plans.map((plan) => evaluationOf(plan, results));
    },
  };
}

interface CheckPlan {
  readonly checks: ConstraintCheck[];
  readonly skipped: SkippedPolicy[];
}

function skippedAll({ members }: InstalledConstraint, reason: string): SkippedPolicy[] {
  return members.map(({ instance }) => ({ policy: instance.policy.id, reason }));
}

function planFor(request: EvaluationRequest, installed: readonly InstalledConstraint[]): CheckPlan {
  const reviews = reviewsOf(request.document);
  const completed = completedRequestOf(reviews[0] ?? {}, request.inventory);
  const plan: CheckPlan = { checks: [], skipped: [] };
  for (const one of installed) {
    const isMatched = completed && matches(one.constraint.match, completed.review, completed.inventory);
    const reason = completed ? "a namespaceSelector needs its Namespace" : "no API server would send it";
    if (isMatched === undefined) plan.skipped.push(...skippedAll(one, reason));
    else plan.checks.push({ ...one, request, reviews, isMatched });
  }
  return plan;
}

function evaluationOf(plan: CheckPlan, results: ReadonlyMap<ConstraintCheck, ConstraintResult>): Evaluation {
  const findings: EngineFinding[] = [];
  const skipped = [...plan.skipped];
  for (const check of plan.checks) {
    const result = results.get(check) ?? { error: "it returned no result" };
    const evaluation = "messages" in result ? attributed(check, result.messages) : result;
    if ("error" in evaluation) return { error: `${check.constraint.template.title}: ${evaluation.error}` };
    if ("skipReason" in evaluation) skipped.push(...skippedAll(check, evaluation.skipReason));
    else {
      findings.push(...evaluation.findings);
      skipped.push(...(evaluation.skipped ?? []));
    }
  }
  return { findings, skipped };
}

function attributed({ constraint, members, request }: ConstraintCheck, messages: readonly string[]): Evaluation {
  const stray = messages.find((message) => !members.some(({ prefix }) => message.startsWith(prefix)));
  if (stray !== undefined) return { error: `a message names no policy: ${stray}` };

  const enforcement = constraint.enforcementAction as Enforcement;
  const review = reviewOf(request.document);
  const findings: EngineFinding[] = [];
  const skipped: SkippedPolicy[] = [];
  for (const { instance, prefix } of members) {
    const { id: policy, match } = instance.policy;
    const own = messages.flatMap((message) => (message.startsWith(prefix) ? message.slice(prefix.length) : []));
    if (review && skipsAsVital(instance, review)) {
      if (own.length > 0 && match.length === 1) return { error: `${policy} denies a vital request` };
      skipped.push({ policy, reason: "it is vital to the cluster" });
    }
    findings.push(...own.map((message) => ({ policy, enforcement, message })));
  }
  return { findings, skipped };
}
