// A checked Namespace replaces the cluster's. Its labels choose what applies in it, so none may get lost unnoticed.
import { type JsonObject, stringAt } from "../../../support/json";
import { applied, isLive, lastApplied } from "../../../apiserver/apply";
import { objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Cluster } from "../../../kubernetes/cluster";
import type { AdmissionContext, CheckFinding } from "../../context";

const ENFORCE = "pod-security.kubernetes.io/enforce";

/** An apply keeps the labels that others gave a live Namespace. Any other object is left as it is. */
export function withKeptLabels(object: JsonObject, before: Cluster): JsonObject {
  const name =
    object.apiVersion === "v1" && object.kind === "Namespace" && nonEmptyStringAt(object, "metadata", "name");
  const current = name ? before.get("Namespace", name) : undefined;
  const metadata = objectAt(object, "metadata");
  if (!current || !isLive(current) || (metadata?.labels !== undefined && !objectAt(metadata, "labels"))) return object;
  const labels = applied(labelsOf(current), labelsOf(object), labelsOf(lastApplied(current)));
  return { ...object, metadata: { ...metadata, labels } };
}

/** Warns where a Namespace is checked as enforcing no Pod Security, though an earlier form of it did. */
export function lostEnforcement({ submissions, before, after }: AdmissionContext): CheckFinding[] {
  const levels = new Map<string, string | undefined>();
  return submissions.flatMap((submission): CheckFinding[] => {
    const { review, stored } = submission;
    const name = nonEmptyStringAt(stored, "metadata", "name");
    if (review.kind !== "Namespace" || review.operation === "DELETE" || name === undefined) return [];
    const earlier = levels.has(name) ? levels.get(name) : levelOf(before.get("Namespace", name));
    levels.set(name, levelOf(stored));
    if (
      earlier === undefined ||
      earlier === "privileged" ||
      (levelOf(stored) ?? levelOf(after.get("Namespace", name))) !== undefined
    )
      return [];
    const message = `this replaces a Namespace labelled ${ENFORCE}=${earlier}, so its Pods were checked at no level, but an apply keeps a label that someone else set; add the label here, as "privileged" if you mean to lift it`;
    return [{ submission, level: "warn", message, path: ["metadata", "labels"] }];
  });
}

function labelsOf(namespace: JsonObject | undefined): JsonObject {
  return objectAt(namespace, "metadata", "labels") ?? {};
}

function levelOf(namespace: JsonObject | undefined): string | undefined {
  return stringAt(labelsOf(namespace), ENFORCE);
}
