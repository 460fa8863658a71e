// Warns when a checked Namespace lacks the Pod Security enforce label of the Namespace that it replaces.
import { type JsonObject, stringAt } from "../../../support/json";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import type { AdmissionContext, CheckFinding } from "../../context";

const ENFORCE = "pod-security.kubernetes.io/enforce";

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

function levelOf(namespace: JsonObject | undefined): string | undefined {
  return stringAt(namespace, "metadata", "labels", ENFORCE);
}
