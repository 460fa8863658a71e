// Helm takes over an existing object only if its label and annotations already name the release.
import { isLive } from "../../../apiserver/apply";
import { arrayAt } from "../../../kubernetes/review";
import { missingMarks, type OwnershipMark, RELEASE_NAME, RELEASE_NAMESPACE } from "../../../manifests/helm/ownership";
import { helmRoleOf } from "../../../manifests/helm/roles";
import { type JsonObject, stringAt } from "../../../support/json";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import type { HelmCommand } from "../../context/helm-steps";

const PATH = ["metadata", "name"];

export function ownershipFindings(command: HelmCommand, { apply }: AdmissionContext): CheckFinding[] {
  if (apply?.takeOwnership) return [];
  return command.submissions.flatMap((submission) => {
    const { manifest, existing, apiVersion } = submission;
    // An upgrade does not ask who owns what the deployed revision had.
    const isNew = manifest.previous?.apiVersion !== apiVersion;
    return existing && isNew && helmRoleOf(manifest) === "resource" ? findingsOn(existing, submission, command) : [];
  });
}

function findingsOn(existing: JsonObject, submission: Submission, { helm }: HelmCommand): CheckFinding[] {
  const marks = missingMarks(existing, helm);
  const [owner, ownerNamespace = ""] = [RELEASE_NAME, RELEASE_NAMESPACE].map((key) =>
    stringAt(existing, "metadata", "annotations", key),
  );
  // A manifest that stands for an object would not have what Helm adds.
  if (marks.length === 0 || (owner === undefined && !isLive(existing))) return [];

  const about = { submission, path: PATH };
  const { kindName } = submission.review;
  const errors = marks.map((mark) => markError(mark, existing)).join("; ");
  const help = `Helm will print: exists and cannot be imported into the current release: invalid ownership metadata; ${errors}`;
  if (owner !== undefined && marks.some(({ field }) => field === "annotations")) {
    const belongs = `the cluster's ${kindName} belongs to the release "${owner}" in the namespace "${ownerNamespace}"`;
    if (helm.isUnnamed) {
      const message = `${belongs}, and Helm refuses it to any other; name yours with --release and --namespace`;
      return [{ ...about, level: "unchecked", message }];
    }
    const message = `${belongs}; give this one a name of its own, leave it out of the chart, or take it over with --take-ownership`;
    return [{ ...about, level: "deny", message, help }];
  }
  const message = `the cluster has this ${kindName} without the marks of a Helm release; delete it, or adopt it with --take-ownership or by adding the marks`;
  if (!isTrackedByArgo(existing)) return [{ ...about, level: "deny", message, help }];
  return [
    {
      ...about,
      level: "warn",
      message,
      help: `${help}\nArgo CD, which seems to manage it, only renders a chart and is not affected.`,
    },
  ];
}

function markError({ field, key, value }: OwnershipMark, existing: JsonObject): string {
  const actual = stringAt(existing, "metadata", field, key);
  const error =
    actual === undefined
      ? `missing key "${key}": must be set to "${value}"`
      : `key "${key}" must equal "${value}": current value is "${actual}"`;
  return `${field === "labels" ? "label" : "annotation"} validation error: ${error}`;
}

function isTrackedByArgo(object: JsonObject): boolean {
  return (
    stringAt(object, "metadata", "annotations", "argocd.argoproj.io/tracking-id") !== undefined ||
    stringAt(object, "metadata", "labels", "argocd.argoproj.io/instance") !== undefined ||
    arrayAt(object, "metadata", "managedFields").some((entry) => stringAt(entry, "manager")?.startsWith("argocd"))
  );
}
