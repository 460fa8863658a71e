// Runs the built-in checks, and gives their findings an enforcement and their exemptions.
import { coversField } from "../engines/reference/scope";
import type { BaseFinding, ExemptFinding, Finding } from "../model/finding";
import { STRICTEST_FIRST } from "../model/policy";
import type { Exemption } from "../model/scope";
import { AUTHORIZATION, type CheckDefinition, type CheckInstance } from "./checks";
import type { AdmissionContext, AnyCheck, CheckFinding, CheckTools, User } from "./context";
import { locateFinding } from "./findings/locate";
import { originOf, whyInDoubt } from "./findings/mutated";
import type { Outcome, Step } from "./phases";

type Runner = (context: AdmissionContext, tools: CheckTools) => Promise<Awaited<ReturnType<AnyCheck>>>;

export type LoadedCheck = CheckInstance & { readonly run: AnyCheck | Runner };

/** Authorization runs exactly when a user is named. */
export function loadChecks(selected: readonly CheckInstance[], user: User | undefined): Promise<LoadedCheck[]> {
  const authorization = selected.find(({ check }) => check === AUTHORIZATION) ?? {
    check: AUTHORIZATION,
    enforcement: "deny",
  };
  const instances = [...(user ? [authorization] : []), ...selected.filter(({ check }) => check !== AUTHORIZATION)];
  return Promise.all(instances.map(async (instance) => ({ ...instance, run: await runnerOf(instance.check) })));
}

/** Most runs are given none of the cluster's own policies, so the code that evaluates them is loaded only on demand. */
async function runnerOf(check: CheckDefinition): Promise<LoadedCheck["run"]> {
  const { policyKinds } = check;
  if (!policyKinds) return check.load();
  const onDemand: Runner = async (context, tools) =>
    context.after.kinds.some((kind) => policyKinds.test(kind)) ? (await check.load())(context, tools) : [];
  return onDemand;
}

export function checkStep(loaded: LoadedCheck, tools: CheckTools): Step {
  return {
    phase: loaded.check.phase,
    async run(given): Promise<Outcome> {
      const result = await loaded.run(given, tools);
      const { findings, context } = Array.isArray(result) ? { findings: result, context: given } : result;
      return { findings: findings.map((found) => findingOf(found, loaded, given.user)), context };
    },
  };
}

/** What is unchecked has no enforcement, unless it is exempt. */
function findingOf(
  found: CheckFinding,
  { check, enforcement, exemptions = [], mutesWarnings }: CheckInstance,
  user: User | undefined,
): BaseFinding | Finding | ExemptFinding {
  const { submission, message, path, position, help, aboutPods, cause } = found;
  const level = mutesWarnings && found.level === "warn" ? "unchecked" : found.level;
  // The checks of the cluster's own policies know exactly what each of them has read.
  const doubt = level === "unchecked" || check.policyKinds ? undefined : whyInDoubt(submission, path, aboutPods);
  const text = doubt === undefined ? message : `${message}; but ${doubt}`;
  const content = { policy: check.id, stage: check.stage, message: text, help, aboutPods, cause };
  const finding = locateFinding(submission, content, [...submission.review.subjectPath, ...path], position);
  const covering = exemptions.filter((exemption) => covers(exemption, found, user));
  if ((level === "unchecked" || doubt !== undefined) && covering.length === 0) return finding;
  return Object.assign(
    finding,
    { enforcement: STRICTEST_FIRST.findLast((one) => one === level || one === enforcement) ?? enforcement },
    covering.length > 0 && { exemptions: covering },
  );
}

function covers({ rules }: Exemption, { submission, path, aboutPods }: CheckFinding, user: User | undefined): boolean {
  const { review } = submission.sent;
  // An AdmissionReview names its own user, and a workload's Pods are requested by its controller.
  const isFromUser = user && !aboutPods && review.subjectPath.length === 0;
  const request = isFromUser ? { ...review.request, userInfo: { username: user.name } } : review.request;
  return rules.some((rule) => coversField(rule, { ...review, request }, originOf(submission, path, aboutPods).path));
}
