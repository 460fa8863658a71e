// What Kyverno's two families of policies have in common.
import type { Verdict } from "../../../apiserver/admission-policy/invocation";
import type { EvaluatorOptions } from "../../../apiserver/cel";
import { podPathOf } from "../../../kubernetes/pods";
import { DEFAULT_PROFILE } from "../../../kubernetes/profiles";
import type { Json, JsonObject } from "../../../support/json";
import type { AdmissionContext } from "../../context";
import type { Enforcer } from "../findings";
import type { HookRequest } from "../../webhooks/requests";

/** Kyverno brings its own CEL, whatever the cluster's version. */
export const KYVERNO_CEL: EvaluatorOptions = { profile: DEFAULT_PROFILE, extensions: ["bindings"] };

export interface RuleOutcome {
  readonly verdicts: readonly Verdict[];
  /** Set if it cannot be known whether the rule applies. */
  readonly doubt?: string;
}

export interface KyvernoRule extends Enforcer {
  readonly policy: JsonObject;
  readonly mutates: boolean;
  /** Undefined if the rule does not apply. */
  match(request: HookRequest, context: AdmissionContext): RuleOutcome | undefined;
}

/** The path of the Pod template, if the request is for a workload. */
export function templatePathOf({ submission, aboutPods, subresource }: HookRequest): readonly string[] | undefined {
  const path = podPathOf(submission.review.kind);
  return aboutPods || subresource !== "" || path?.length === 0 ? undefined : path;
}

/** Kyverno extends a rule for Pods to their controllers by replacing text in its expressions. */
export function forTemplate(settings: Json | undefined, template: readonly string[]): Json {
  const read = /(object|oldObject)\.(?=spec|metadata(?!\.namespace\b))/g;
  return JSON.parse(JSON.stringify(settings ?? null).replace(read, `$1.${template.join(".")}.`)) as Json;
}
