// Helm reads, applies and deletes objects by name, so it can seldom send one that has only a generateName.
import { nonEmptyStringAt } from "../../../kubernetes/review";
import { appliesServerSide, isHookDeleted } from "../../../manifests/helm/roles";
import type { AdmissionContext, CheckFinding } from "../../context";
import type { HelmCommand, HelmStep } from "../../context/helm-steps";

export function generatedNameFindings(
  { helm, release, steps }: HelmCommand,
  { apply }: AdmissionContext,
): CheckFinding[] {
  const needsName = ({ event, submission: { manifest } }: HelmStep): boolean =>
    appliesServerSide(helm, apply?.mode) ||
    (event === undefined
      ? helm.helmMajor < 4 || release === "upgrade"
      : isHookDeleted(manifest.document, "before-hook-creation") || isHookDeleted(manifest.document, "hook-succeeded"));
  return [...new Set(steps.filter(needsName).map(({ submission }) => submission))].flatMap((submission) => {
    const metadata = (...path: string[]): string | undefined =>
      nonEmptyStringAt(submission.manifest.document, "metadata", ...path);
    if (metadata("name") !== undefined || metadata("generateName") === undefined) return [];
    const isArgoHook = metadata("annotations", "argocd.argoproj.io/hook") !== undefined;
    return {
      submission,
      level: isArgoHook ? "warn" : "deny",
      path: ["metadata", "generateName"],
      message: `Helm needs this ${submission.review.kindName}'s name, and it has only a generateName; give it a name, with {{ .Release.Revision }} in it if each revision needs its own`,
      help: `Helm will print: resource name may not be empty${isArgoHook ? "\nArgo CD, whose hook this is, only renders a chart and is not affected." : ""}`,
    };
  });
}
