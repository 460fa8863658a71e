// A claim may ask for admin access to devices only in a namespace that allows it.
import { stringAt, valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import { itemPaths } from "../../../kubernetes/review";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";

const LABEL = "resource.kubernetes.io/admin-access";
const REQUESTS: ReadonlyMap<string, readonly string[]> = new Map([
  ["resource.k8s.io/ResourceClaim", ["spec", "devices", "requests"]],
  ["resource.k8s.io/ResourceClaimTemplate", ["spec", "spec", "devices", "requests"]],
]);

export function adminAccessFindings(submission: Submission, { after }: AdmissionContext): CheckFinding[] {
  const { review, namespace: name } = submission;
  const requests = REQUESTS.get(review.kind);
  // The server checks this only when the claim is created.
  if (!requests || name === undefined || submission.existing) return [];
  const path = itemPaths(review.subject, ...requests)
    .map((request) => [...request, "exactly", "adminAccess"])
    .find((one) => valueAt(review.subject, ...one) === true);
  if (!path) return [];

  const namespace = after.get("Namespace", name);
  const needs = `${pathText(path)} needs the label ${LABEL}: "true" on the Namespace "${name}"`;
  if (!namespace) {
    const message = `${needs}, which was not given; add it with --cluster or --context`;
    return [{ submission, level: "unchecked", message, path }];
  }
  if (stringAt(namespace, "metadata", "labels", LABEL) === "true") return [];
  return [{ submission, level: "deny", message: `${needs}; add the label, or remove adminAccess`, path }];
}
