// Without server-side apply, Helm creates each hook and each new resource, which fails if the object is there already.
import { isLive } from "../../../apiserver/apply";
import { metadataName } from "../../../kubernetes/review";
import { appliesServerSide, helmRoleOf, isHookDeleted } from "../../../manifests/helm/roles";
import { placeOfManifest, type Release } from "../../../manifests/manifest";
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
    if (event === undefined) {
      // An upgrade patches what it finds, but Helm 3 needs the deployed revision's copy for that.
      const isNew = release === "install" || (helm.helmMajor < 4 && helm.stored?.objects && !manifest.previous);
      return isNew && isLeftByEarlier && !isInCluster ? [twiceFinding(submission, earlier, release)] : [];
    }
    const exists = earlier ? isLeftByEarlier : isInCluster;
    return exists && !isHookDeleted(review.subject, "before-hook-creation") ? [hookFinding(submission, event)] : [];
  });
}

function twiceFinding(submission: Submission, earlier: HelmStep, release: Release): CheckFinding {
  const { kindName, subject } = submission.review;
  const printed =
    release === "install" ? alreadyExists(submission) : `no ${kindName} with the name "${metadataName(subject)}" found`;
  const fix =
    earlier.event === undefined
      ? "remove one, or rename it"
      : "add hook-succeeded to the hook's delete policy, or rename one";
  return {
    submission,
    level: "deny",
    path: ["metadata", "name"],
    message: `the chart creates this ${kindName} twice; ${fix}`,
    help: `Helm will print: ${printed}\nThe first is at ${placeOfManifest(earlier.submission.manifest)}.`,
  };
}

function hookFinding(submission: Submission, event: string): CheckFinding {
  const isCrd = submission.review.kindName === "CustomResourceDefinition";
  const reason = isCrd
    ? "Helm never deletes a CRD; move it to crds/, or make it an ordinary resource"
    : "its delete policy leaves it there; add before-hook-creation to helm.sh/hook-delete-policy";
  return {
    submission,
    level: "deny",
    path: ["metadata", "annotations", isCrd ? "helm.sh/hook" : "helm.sh/hook-delete-policy"],
    message: `this ${event} hook exists already when Helm creates it, and ${reason}`,
    help: `Helm will print: ${alreadyExists(submission)}\nHelm 4 updates it instead, if it applies the release server-side.`,
  };
}

function alreadyExists({ review }: Submission): string {
  return `"${metadataName(review.subject)}" already exists`;
}
