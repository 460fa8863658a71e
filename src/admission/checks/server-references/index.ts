// Checks the other objects that the API server looks up before it admits one. Files show only part of a cluster,
// so an object counts as missing only if its kind was listed from a live cluster.
import { groupAndKind } from "../../../kubernetes/kinds";
import { podPathOf } from "../../../kubernetes/pods";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import { adminAccessFindings } from "./admin-access";
import { PRIORITY_CLASS, SYSTEM_PRIORITIES } from "../../../apiserver/defaults/priorities";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import { BUILT_IN_NAMESPACES } from "../../context/namespaces";
import { classFindings, RUNTIME_CLASS } from "./pod-classes";
import { reservations } from "./reservations";

export function references(context: AdmissionContext): CheckFinding[] {
  const lookups = context.submissions
    .filter(({ review }) => review.operation === "CREATE")
    .flatMap((submission) =>
      [namespaceFindings, missingObjectFindings, classFindings, adminAccessFindings].flatMap((check) =>
        check(submission, context),
      ),
    );
  return [...lookups, ...reservations(context)];
}

function namespaceFindings(submission: Submission, { before, after, listed }: AdmissionContext): CheckFinding[] {
  const { namespace, pod, existing } = submission;
  if (namespace === undefined) return [];
  const about = { submission, path: ["metadata", "namespace"] };
  if (nonEmptyStringAt(before.get("Namespace", namespace), "status", "phase") === "Terminating" && !existing) {
    const message = `the namespace "${namespace}" is being deleted, and takes no new objects; wait until it is gone, and create it again`;
    return [{ ...about, level: "deny", message }];
  }
  if (after.get("Namespace", namespace)) return [];
  if (listed.has("Namespace") && after.resourceOf(submission.review.kind).isKnown) {
    const message = `the cluster has no namespace "${namespace}"; create it first, or add it to the manifests`;
    return [{ ...about, level: "deny", message }];
  }
  const unknown = BUILT_IN_NAMESPACES.includes(namespace)
    ? "its Pod Security level"
    : "whether it exists, its Pod Security level";
  const message = `the Namespace "${namespace}" was not given, so ${unknown} and its quotas are not known; add it with --cluster or --context`;
  return pod ? [{ ...about, level: "unchecked", message, cause: { unknown: "namespace", subject: namespace } }] : [];
}

function missingObjectFindings(submission: Submission, { after, listed }: AdmissionContext): CheckFinding[] {
  const { pod, namespace, review } = submission;
  const podPath = podPathOf(review.kind) ?? [];
  const wanted = [
    // A controller creates the default service account in every namespace.
    { kind: "ServiceAccount", field: "serviceAccountName", builtIn: ["default"] },
    { kind: PRIORITY_CLASS, field: "priorityClassName", builtIn: [...SYSTEM_PRIORITIES.keys()] },
    { kind: RUNTIME_CLASS, field: "runtimeClassName", builtIn: [] },
  ];
  return wanted.flatMap(({ kind, field, builtIn }): CheckFinding[] => {
    const name = nonEmptyStringAt(pod, "spec", field);
    if (name === undefined || builtIn.includes(name) || !listed.has(kind) || after.get(kind, name, namespace))
      return [];
    const { kind: kindName } = groupAndKind(kind);
    const message = `the cluster has no ${kindName} "${name}"; create it first, or add it to the manifests`;
    return [{ submission, level: "deny", message, path: [...podPath, "spec", field], aboutPods: podPath.length > 0 }];
  });
}
