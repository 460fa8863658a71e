// Runs the built-in checks, and gives their findings an enforcement and their exemptions.
import { coversField } from "../engines/reference/scope";
import type { BaseFinding, ExemptFinding, Finding } from "../model/finding";
import { STRICTEST_FIRST } from "../model/policy";
import type { Exemption } from "../model/scope";
import { AUTHORIZATION, type CheckInstance } from "./checks";
import type { AdmissionContext, AnyCheck, CheckFinding, CheckTools, User } from "./context";
import { locateFinding } from "./findings/locate";

export type LoadedCheck = CheckInstance & { readonly run: AnyCheck };

/** Authorization runs exactly when a user is named. */
export function loadChecks(selected: readonly CheckInstance[], user: User | undefined): Promise<LoadedCheck[]> {
  const authorization = selected.find(({ check }) => check === AUTHORIZATION) ?? {
    check: AUTHORIZATION,
    enforcement: "deny",
  };
  const instances = [...(user ? [authorization] : []), ...selected.filter(({ check }) => check !== AUTHORIZATION)];
  return Promise.all(instances.map(async (instance) => ({ ...instance, run: await instance.check.load() })));
}

/** What is unchecked has no enforcement, unless it is exempt. */
export async function checkFindings(
  { check, enforcement, exemptions = [], run }: LoadedCheck,
  context: AdmissionContext,
  tools: CheckTools,
): Promise<(BaseFinding | Finding | ExemptFinding)[]> {
  return (await run(context, tools)).map((found) => {
    const { submission, level, message, path, position, help, aboutPods, cause } = found;
    const content = { policy: check.id, stage: check.stage, message, help, aboutPods, cause };
    const finding = locateFinding(submission, content, [...submission.review.subjectPath, ...path], position);
    const covering = exemptions.filter((exemption) => covers(exemption, found, context.user));
    if (level === "unchecked" && covering.length === 0) return finding;
    return Object.assign(
      finding,
      { enforcement: STRICTEST_FIRST.findLast((one) => one === level || one === enforcement) ?? enforcement },
      covering.length > 0 && { exemptions: covering },
    );
  });
}

function covers({ rules }: Exemption, { submission, path, aboutPods }: CheckFinding, user: User | undefined): boolean {
  const { review } = submission;
  // An AdmissionReview names its own user, and a workload's Pods are requested by its controller.
  const isFromUser = user && !aboutPods && review.subjectPath.length === 0;
  const request = isFromUser ? { ...review.request, userInfo: { username: user.name } } : review.request;
  return rules.some((rule) => coversField(rule, { ...review, request }, path));
}
