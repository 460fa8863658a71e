// Warns of mistakes in webhook configurations. One in the cluster is reported at the objects that it affects.
import { groupedBy } from "../../../support/grouping";
import { valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { type Mistake, WebhookLinter } from "./linter";
import { hooksIn, hooksOf, objectName } from "../../webhooks/hooks";
import { type HookRequest, requestsOf } from "../../webhooks/requests";

export const webhookConfigurations: BuiltInCheck = ({ submissions, after }) => {
  const applied = submissions.filter(({ review }) => review.operation !== "DELETE");
  const checked = applied.flatMap((submission) =>
    hooksIn(submission.review.kind, submission.review.subject).map((hook) => ({ submission, hook })),
  );
  const isChecked = (kind: string, name: string): boolean =>
    checked.some(({ submission: { review } }) => review.kind === kind && objectName(review.subject) === name);
  // A policy has the same mistakes under each of its bindings, so one binding is enough.
  const inCluster = groupedBy(
    hooksOf(after, (kind, name) => !isChecked(kind, name)),
    ({ title }) => title,
  ).flatMap((same) => same.slice(0, 1));
  if (checked.length + inCluster.length === 0) return [];

  const linter = new WebhookLinter(after);
  const requests = submissions.flatMap((submission) => requestsOf(submission, after));
  return [
    ...checked.flatMap(({ submission, hook }) =>
      linter.mistakesIn(hook).map(({ path, text }): CheckFinding => ({
        submission,
        level: "warn",
        path,
        message: `${pathText(path)} ${text}`,
      })),
    ),
    ...inCluster.flatMap((hook) =>
      linter.mistakesIn(hook).flatMap((mistake) => {
        const message = `in the cluster's ${hook.title}, ${pathText(mistake.path.slice(hook.path.length))} ${mistake.text}`;
        return locationsOf(mistake, applied, requests).map((location): CheckFinding => ({
          ...location,
          level: "warn",
          message,
        }));
      }),
    ),
  ];
};

/** Reports at the Namespaces that have the ineffective label if there are any, and else at each affected object. */
function locationsOf(
  mistake: Mistake,
  submissions: readonly Submission[],
  requests: readonly HookRequest[],
): Pick<CheckFinding, "submission" | "path" | "aboutPods">[] {
  const path = ["metadata", "labels", mistake.namespaceLabel ?? ""];
  const labelled = submissions.filter(
    ({ review }) => review.kind === "Namespace" && valueAt(review.subject, ...path) !== undefined,
  );
  if (labelled.length > 0) return labelled.map((submission) => ({ submission, path }));
  return requests
    .filter((request) => mistake.affects(request))
    .map(({ submission, aboutPods }) => ({ submission, path: [], ...(aboutPods && { aboutPods }) }));
}
