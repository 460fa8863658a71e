// Runs the built-in checks, and gives their findings an enforcement and their exemptions.
import { coversField } from "../engines/reference/scope";
import type { BaseFinding, ExemptFinding, Finding } from "../model/finding";
import type { Exemption } from "../model/scope";
import { AUTHORIZATION, type CheckInstance } from "./checks";
import type { AdmissionContext, BuiltInCheck, CheckFinding, User } from "./context";
import { locateFinding } from "./findings/locate";

export type LoadedCheck = CheckInstance & { readonly run: BuiltInCheck };

/** Authorization runs exactly when a user is named. */
export function loadChecks(selected: readonly CheckInstance[], user: User | undefined): Promise<LoadedCheck[]> {
  const authorization = selected.find(({ check }) => check === AUTHORIZATION) ?? {
    check: AUTHORIZATION,
    enforcement: "deny",
  };
  const instances = [...(user ? [authorization] : []), ...selected.filter(({ check }) => check !== AUTHORIZATION)];
  const enabled = new Set(instances.map(({ check }) => check.id));
  return Promise.all(
    instances.map(async (instance): Promise<LoadedCheck> => {
      const run = await instance.check.load();
      return { ...instance, run: (context) => run(context, enabled) };
    }),
  );
}

/** What is unchecked has no enforcement, unless it is exempt. */
export function checkFindings(
  { check, enforcement, exemptions = [], run }: LoadedCheck,
  context: AdmissionContext,
): (BaseFinding | Finding | ExemptFinding)[] {
  return run(context).map((found) => {
    const { submission, level, message, path, position, help, aboutPods, cause } = found;
    const content = { policy: check.id, stage: check.stage, message, help, aboutPods, cause };
    const finding = locateFinding(submission, content, [...submission.review.subjectPath, ...path], position);
    const covering = exemptions.filter((exemption) => covers(exemption, found, context.user));
    if (level === "unchecked" && covering.length === 0) return finding;
    return Object.assign(
      finding,
      { enforcement: level === "warn" && enforcement === "deny" ? level : enforcement },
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
