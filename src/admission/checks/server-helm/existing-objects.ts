// Without server-side apply, Helm creates each hook and each new resource, which fails if the object is there already.
import { isLive } from "../../../apiserver/apply";
import { metadataName } from "../../../kubernetes/review";
import { appliesServerSide, helmRoleOf, isHookDeleted } from "../../../manifests/helm/roles";
import { placeOfManifest } from "../../../manifests/manifest";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import { objectKeyOf } from "../../context/applying";
import type { HelmCommand, HelmStep } from "../../context/helm-steps";

export function existenceFindings(
  { helm, release, steps }: HelmCommand,
  { apply, before }: AdmissionContext,
): CheckFinding[] {
  if (appliesServerSide(helm, apply?.mode)) return [];
  const created = new Map<string, HelmStep>();
  return steps.flatMap((step, index): CheckFinding[] => {
    const { submission, event } = step;
    const { review, manifest, namespace } = submission;
    const name = metadataName(review.subject);
    const earlier = created.get(objectKeyOf(submission));
    created.set(objectKeyOf(submission), step);
    if (name === "" || helmRoleOf(manifest) === "crd") return [];

    const given = before.get(review.kind, name, namespace);
    // A rendered chart that stands for the cluster still has the hooks that Helm has deleted.
    const isInCluster = given !== undefined && (isLive(given) || !isHookDeleted(given, "hook-succeeded"));
    const isLeftByEarlier = earlier !== undefined && earlier.deletedAt > index;
    if (event === undefined)
      return release === "install" && isLeftByEarlier && !isInCluster ? [twiceFinding(submission, earlier)] : [];
    const exists = earlier ? isLeftByEarlier : isInCluster;
    return exists && !isHookDeleted(review.subject, "before-hook-creation") ? [hookFinding(submission, event)] : [];
  });
}

function twiceFinding(submission: Submission, earlier: HelmStep): CheckFinding {
  const fix =
    earlier.event === undefined
      ? "remove one, or rename it"
      : "add hook-succeeded to the hook's delete policy, or rename one";
  return {
    ...alreadyExists(submission, `The first is at ${placeOfManifest(earlier.submission.manifest)}.`),
    path: ["metadata", "name"],
    message: `the chart creates this ${submission.review.kindName} twice; ${fix}`,
  };
}

function hookFinding(submission: Submission, event: string): CheckFinding {
  const isCrd = submission.review.kindName === "CustomResourceDefinition";
  const reason = isCrd
    ? "Helm never deletes a CRD; move it to crds/, or make it an ordinary resource"
    : "its delete policy leaves it there; add before-hook-creation to helm.sh/hook-delete-policy";
  return {
    ...alreadyExists(submission, "Helm 4 updates it instead, if it applies the release server-side."),
    path: ["metadata", "annotations", isCrd ? "helm.sh/hook" : "helm.sh/hook-delete-policy"],
    message: `this ${event} hook exists already when Helm creates it, and ${reason}`,
  };
}

function alreadyExists(submission: Submission, more: string): Pick<CheckFinding, "submission" | "level" | "help"> {
  return {
    submission,
    level: "deny",
    help: `Helm will print: "${metadataName(submission.review.subject)}" already exists\n${more}`,
  };
}
