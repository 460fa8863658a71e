// Reports a checked configuration's faults in it, and those of one in the cluster at the objects that they bear on.
import { groupedBy } from "../../../support/grouping";
import { valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { type Fault, FaultFinder } from "./linter";
import { hooksIn, hooksOf, nameOf } from "../../webhooks/hooks";
import { type Request, requestsOf } from "../../webhooks/requests";

export const webhookConfigurations: BuiltInCheck = ({ submissions, after }) => {
  const applied = submissions.filter(({ review }) => review.operation !== "DELETE");
  const checked = applied.flatMap((submission) =>
    hooksIn(submission.review.kind, submission.review.subject).map((hook) => ({ submission, hook })),
  );
  const isChecked = (kind: string, name: string): boolean =>
    checked.some(({ submission: { review } }) => review.kind === kind && nameOf(review.subject) === name);
  // A policy has the same faults under each of its bindings.
  const inCluster = groupedBy(
    hooksOf(after, (kind, name) => !isChecked(kind, name)),
    ({ title }) => title,
  ).flatMap((same) => same.slice(0, 1));
  if (checked.length + inCluster.length === 0) return [];

  const finder = new FaultFinder(after);
  const requests = submissions.flatMap((submission) => requestsOf(submission, after));
  return [
    ...checked.flatMap(({ submission, hook }) =>
      finder.faultsOf(hook).map(({ path, text }): CheckFinding => ({
        submission,
        level: "warn",
        path,
        message: `${pathText(path)} ${text}`,
      })),
    ),
    ...inCluster.flatMap((hook) =>
      finder.faultsOf(hook).flatMap((fault) => {
        const message = `in the cluster's ${hook.title}, ${pathText(fault.path.slice(hook.path.length))} ${fault.text}`;
        return placesOf(fault, applied, requests).map((place): CheckFinding => ({ ...place, level: "warn", message }));
      }),
    ),
  ];
};

/** A Namespace that is being given a label in vain is the one place to say so. */
function placesOf(
  fault: Fault,
  submissions: readonly Submission[],
  requests: readonly Request[],
): Pick<CheckFinding, "submission" | "path" | "aboutPods">[] {
  const path = ["metadata", "labels", fault.namespaceLabel ?? ""];
  const labelled = submissions.filter(
    ({ review }) => review.kind === "Namespace" && valueAt(review.subject, ...path) !== undefined,
  );
  if (labelled.length > 0) return labelled.map((submission) => ({ submission, path }));
  return requests
    .filter((request) => fault.bearsOn(request))
    .map(({ submission, aboutPods }) => ({ submission, path: [], ...(aboutPods && { aboutPods }) }));
}
