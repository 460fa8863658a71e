// The fields that a Pod gets from its PriorityClass and its RuntimeClass. The server refuses other values in them.
import { isDeepStrictEqual } from "node:util";
import { type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { isLive } from "../../../apiserver/apply";
import { pathText } from "../../../kubernetes/paths";
import { podPathOf } from "../../../kubernetes/pods";
import { parseQuantity } from "../../../kubernetes/quantities";
import { objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { isPlain, mergeTargetOf } from "../../context/applying";
import { shown } from "../../../apiserver/field-error";
import { defaultPriority, namedPriority, NO_PRIORITY, PRIORITY_CLASS } from "../../../apiserver/defaults/priorities";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";

export const RUNTIME_CLASS = "node.k8s.io/RuntimeClass";

/** Its path is from the Pod's spec. */
type Mismatch = Pick<CheckFinding, "level" | "message" | "path">;

const GIVE_IT = "add it with --cluster or --context";

export function classRemarks(submission: Submission, deploy: AdmissionContext): CheckFinding[] {
  const podPath = podPathOf(submission.review.kind);
  const spec = podPath && objectAt(submission.review.subject, ...podPath, "spec");
  if (!spec || !isPlain(submission) || isAdmittedPod(submission, deploy)) return [];
  return [...priorityMismatches(spec, deploy), ...runtimeMismatches(spec, deploy)].map(({ path, ...mismatch }) => ({
    ...mismatch,
    submission,
    path: [...podPath, "spec", ...path],
    aboutPods: podPath.length > 0,
  }));
}

/** The classes count only when a Pod is created. One that was read from a cluster is there, unless we looked. */
function isAdmittedPod(submission: Submission, { listed }: AdmissionContext): boolean {
  const { kind, subject } = submission.review;
  return kind === "Pod" && (mergeTargetOf(submission) !== undefined || (isLive(subject) && listed.size === 0));
}

function priorityMismatches(spec: JsonObject, { after, listed }: AdmissionContext): Mismatch[] {
  const name = nonEmptyStringAt(spec, "priorityClassName");
  const isListed = listed.has(PRIORITY_CLASS);
  const given =
    name === undefined ? (defaultPriority(after) ?? (isListed ? NO_PRIORITY : undefined)) : namedPriority(name, after);
  // That the class is missing is said elsewhere.
  if (!given && isListed) return [];

  return (["priority", "preemptionPolicy"] as const).flatMap((field): Mismatch[] => {
    const written = valueAt(spec, field);
    if (written === undefined || typeof written !== typeof NO_PRIORITY[field] || written === given?.[field]) return [];
    const [path, subject] = [[field], `${field} ${shown(written)}`];
    if (!given) {
      const message =
        name === undefined
          ? `${subject} is refused unless it is that of the default PriorityClass, or ${shown(NO_PRIORITY[field])} if there is none, and that is not known; remove it, or use --context`
          : `${subject} is refused unless it is that of the PriorityClass "${name}", which was not given; ${GIVE_IT}`;
      return [{ level: "unchecked", path, message }];
    }
    const owner =
      given.priorityClassName === undefined
        ? "a Pod with no PriorityClass"
        : `the PriorityClass "${given.priorityClassName}"`;
    const message = `${subject} differs from the ${shown(given[field])} of ${owner}; remove it, and choose a class with priorityClassName`;
    return [{ level: "deny", path, message }];
  });
}

function runtimeMismatches(spec: JsonObject, { after, listed }: AdmissionContext): Mismatch[] {
  const name = nonEmptyStringAt(spec, "runtimeClassName");
  const hasOverhead = Object.keys(objectAt(spec, "overhead") ?? {}).length > 0;
  const ofOverhead = (level: Mismatch["level"], fault: string): Mismatch[] =>
    hasOverhead ? [{ level, path: ["overhead"], message: `overhead ${fault}` }] : [];
  if (name === undefined) return ofOverhead("deny", "is set, but only a RuntimeClass may give it; remove it");

  const owner = `the RuntimeClass "${name}"`;
  const runtime = after.get(RUNTIME_CLASS, name);
  if (!runtime) {
    const fault = `is refused unless it is that of ${owner}, which was not given; ${GIVE_IT}`;
    return listed.has(RUNTIME_CLASS) ? [] : ofOverhead("unchecked", fault);
  }
  const fixed = objectAt(runtime, "overhead", "podFixed");
  const isSame = isDeepStrictEqual(amountsOf(objectAt(spec, "overhead")), amountsOf(fixed));
  const conflicts = Object.entries(objectAt(runtime, "scheduling", "nodeSelector") ?? {}).flatMap(
    ([key, wanted]): Mismatch[] => {
      const path = ["nodeSelector", key];
      // In a map, null is the empty string.
      const written = objectAt(spec, "nodeSelector")?.[key] === null ? "" : stringAt(spec, ...path);
      if (written === undefined || typeof wanted !== "string" || written === wanted) return [];
      const message = `${pathText(path)} ${shown(written)} conflicts with the ${shown(wanted)} of ${owner}; remove it, or use another class`;
      return [{ level: "deny", path, message }];
    },
  );
  const fault = fixed ? `differs from the ${JSON.stringify(fixed)} of ${owner}` : `is set, but ${owner} has none`;
  return [...(isSame ? [] : ofOverhead("deny", `${fault}; remove it`)), ...conflicts];
}

/** A quantity has many spellings. */
function amountsOf(resources: JsonObject = {}): Map<string, bigint | Json> {
  return new Map(Object.entries(resources).map(([name, amount]) => [name, parseQuantity(amount)?.nanos ?? amount]));
}
