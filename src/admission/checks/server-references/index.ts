// Other objects that the API server looks up before it admits one. Files show only a part of a cluster, so there
// an object that is not found is unchecked. It is missing only where the cluster's own objects of its kind are known.
import { groupAndKind } from "../../../kubernetes/kinds";
import { podPathOf } from "../../../kubernetes/pods";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import { adminAccessRemarks } from "./admin-access";
import { PRIORITY_CLASS, SYSTEM_PRIORITIES } from "../../../apiserver/defaults/priorities";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import { classRemarks, RUNTIME_CLASS } from "./pod-classes";
import { reservations } from "./reservations";

/** Every cluster has these namespaces. */
const STOCK_NAMESPACES = ["default", "kube-system", "kube-public", "kube-node-lease"];

export function references(deploy: AdmissionContext): CheckFinding[] {
  const lookups = deploy.submissions
    .filter(({ review }) => review.operation === "CREATE")
    .flatMap((submission) =>
      [namespaceRemarks, podRemarks, classRemarks, adminAccessRemarks].flatMap((of) => of(submission, deploy)),
    );
  return [...lookups, ...reservations(deploy)];
}

function namespaceRemarks(submission: Submission, { before, after, listed }: AdmissionContext): CheckFinding[] {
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
  const unknown = STOCK_NAMESPACES.includes(namespace)
    ? "its Pod Security level"
    : "whether it exists, its Pod Security level";
  const message = `the Namespace "${namespace}" was not given, so ${unknown} and its quotas are not known; add it with --cluster or --context`;
  return pod ? [{ ...about, level: "unchecked", message }] : [];
}

function podRemarks(submission: Submission, { after, listed }: AdmissionContext): CheckFinding[] {
  const { pod, namespace, review } = submission;
  const podPath = podPathOf(review.kind) ?? [];
  const wanted = [
    // A controller makes each namespace's default account.
    { kind: "ServiceAccount", field: "serviceAccountName", stock: ["default"] },
    { kind: PRIORITY_CLASS, field: "priorityClassName", stock: [...SYSTEM_PRIORITIES.keys()] },
    { kind: RUNTIME_CLASS, field: "runtimeClassName", stock: [] },
  ];
  return wanted.flatMap(({ kind, field, stock }): CheckFinding[] => {
    const name = nonEmptyStringAt(pod, "spec", field);
    if (name === undefined || stock.includes(name) || !listed.has(kind) || after.get(kind, name, namespace)) return [];
    const { kind: kindName } = groupAndKind(kind);
    const message = `the cluster has no ${kindName} "${name}"; create it first, or add it to the manifests`;
    return [{ submission, level: "deny", message, path: [...podPath, "spec", field], aboutPods: podPath.length > 0 }];
  });
}
