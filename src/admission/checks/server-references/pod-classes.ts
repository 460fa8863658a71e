// Checks the fields that a Pod gets from its PriorityClass and RuntimeClass. The server refuses other values there.
import { isDeepStrictEqual } from "node:util";
import { type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { isLive } from "../../../apiserver/apply";
import { pathText } from "../../../kubernetes/paths";
import { podPathOf } from "../../../kubernetes/pods";
import { parseQuantity } from "../../../kubernetes/quantities";
import { objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { isPlain, mergeTargetOf } from "../../context/applying";
import type { Mutation } from "../../context/mutation";
import { quoted } from "../../../apiserver/field-error";
import { defaultPriority, namedPriority, NO_PRIORITY, PRIORITY_CLASS } from "../../../apiserver/defaults/priorities";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";

export const RUNTIME_CLASS = "node.k8s.io/RuntimeClass";

/** A finding whose path starts at the Pod's spec. */
type Mismatch = Pick<CheckFinding, "level" | "message" | "path">;

const HOW_TO_SUPPLY = "add it with --cluster or --context";

export function classFindings(submission: Submission, context: AdmissionContext): CheckFinding[] {
  const podPath = podPathOf(submission.review.kind);
  const spec = podPath && objectAt(submission.review.subject, ...podPath, "spec");
  if (!spec || !isPlain(submission) || isAdmittedPod(submission, context)) return [];
  const mutation = podPath.length > 0 ? submission.mutations?.ofPod : submission.mutations?.ofObject;
  const mismatches = [
    ...priorityMismatches(ifMutated(mutation, ["priorityClassName", "priority", "preemptionPolicy"]) ?? spec, context),
    ...runtimeMismatches(ifMutated(mutation, ["runtimeClassName", "overhead", "nodeSelector"]) ?? spec, context),
  ];
  const [before, after] = [mutation?.original, mutation?.object].map((pod) =>
    stringAt(pod, "spec", "priorityClassName"),
  );
  const help =
    "A mutating policy changed priorityClassName after the server had set the priority, so it must remove that too.";
  return mismatches.map(({ path, ...mismatch }) => ({
    ...(before !== after && path[0] === "priority" && { help }),
    ...mismatch,
    submission,
    path: [...podPath, "spec", ...path],
    aboutPods: podPath.length > 0,
  }));
}

/** The server fills in a class's fields before a policy mutates the Pod, and compares them with the class afterwards. */
function ifMutated(mutation: Mutation | undefined, fields: readonly string[]): JsonObject | undefined {
  const [before, after] = [objectAt(mutation?.original, "spec"), objectAt(mutation?.object, "spec")];
  return fields.some((field) => !isDeepStrictEqual(before?.[field], after?.[field])) ? after : undefined;
}

/** Classes apply only at creation. A Pod exported from a cluster is assumed to exist, unless a live one was listed. */
function isAdmittedPod(submission: Submission, { listed }: AdmissionContext): boolean {
  const { kind, subject } = submission.review;
  return kind === "Pod" && (mergeTargetOf(submission) !== undefined || (isLive(subject) && listed.size === 0));
}

function priorityMismatches(spec: JsonObject, { after, listed }: AdmissionContext): Mismatch[] {
  const name = nonEmptyStringAt(spec, "priorityClassName");
  const isListed = listed.has(PRIORITY_CLASS);
  const given =
    name === undefined ? (defaultPriority(after) ?? (isListed ? NO_PRIORITY : undefined)) : namedPriority(name, after);
  // The missing class is reported by `missingObjectFindings`.
  if (!given && isListed) return [];

  return (["priority", "preemptionPolicy"] as const).flatMap((field): Mismatch[] => {
    const written = valueAt(spec, field);
    if (written === undefined || typeof written !== typeof NO_PRIORITY[field] || written === given?.[field]) return [];
    const [path, subject] = [[field], `${field} ${quoted(written)}`];
    if (!given) {
      const message =
        name === undefined
          ? `${subject} is refused unless it is that of the default PriorityClass, or ${quoted(NO_PRIORITY[field])} if there is none, and that is not known; remove it, or use --context`
          : `${subject} is refused unless it is that of the PriorityClass "${name}", which was not given; ${HOW_TO_SUPPLY}`;
      return [{ level: "unchecked", path, message }];
    }
    const owner =
      given.priorityClassName === undefined
        ? "a Pod with no PriorityClass"
        : `the PriorityClass "${given.priorityClassName}"`;
    const message = `${subject} differs from the ${quoted(given[field])} of ${owner}; remove it, and choose a class with priorityClassName`;
    return [{ level: "deny", path, message }];
  });
}

function runtimeMismatches(spec: JsonObject, { after, listed }: AdmissionContext): Mismatch[] {
  const name = nonEmptyStringAt(spec, "runtimeClassName");
  const hasOverhead = Object.keys(objectAt(spec, "overhead") ?? {}).length > 0;
  const ofOverhead = (level: Mismatch["level"], reason: string): Mismatch[] =>
    hasOverhead ? [{ level, path: ["overhead"], message: `overhead ${reason}` }] : [];
  if (name === undefined) return ofOverhead("deny", "is set, but only a RuntimeClass may give it; remove it");

  const owner = `the RuntimeClass "${name}"`;
  const runtime = after.get(RUNTIME_CLASS, name);
  if (!runtime) {
    const reason = `is refused unless it is that of ${owner}, which was not given; ${HOW_TO_SUPPLY}`;
    return listed.has(RUNTIME_CLASS) ? [] : ofOverhead("unchecked", reason);
  }
  const fixed = objectAt(runtime, "overhead", "podFixed");
  const isSame = isDeepStrictEqual(parsedAmounts(objectAt(spec, "overhead")), parsedAmounts(fixed));
  const conflicts = Object.entries(objectAt(runtime, "scheduling", "nodeSelector") ?? {}).flatMap(
    ([key, wanted]): Mismatch[] => {
      const path = ["nodeSelector", key];
      // In a map of strings, the server reads null as the empty string.
      const written = objectAt(spec, "nodeSelector")?.[key] === null ? "" : stringAt(spec, ...path);
      if (written === undefined || typeof wanted !== "string" || written === wanted) return [];
      const message = `${pathText(path)} ${quoted(written)} conflicts with the ${quoted(wanted)} of ${owner}; remove it, or use another class`;
      return [{ level: "deny", path, message }];
    },
  );
  const reason = fixed ? `differs from the ${JSON.stringify(fixed)} of ${owner}` : `is set, but ${owner} has none`;
  return [...(isSame ? [] : ofOverhead("deny", `${reason}; remove it`)), ...conflicts];
}

/** Parses the quantities, so that different spellings of one amount compare as equal. */
function parsedAmounts(resources: JsonObject = {}): Map<string, bigint | Json> {
  return new Map(Object.entries(resources).map(([name, amount]) => [name, parseQuantity(amount)?.nanos ?? amount]));
}
