// The order in which Helm sends the objects of a chart.
import { metadataName } from "../../kubernetes/review";
import { helmRoleOf, hookEventsOf, hookWeightOf, isHookDeleted } from "../../manifests/helm/roles";
import type { HelmRelease, Release } from "../../manifests/manifest";
import { groupedBy } from "../../support/grouping";
import { compareCodePoints } from "../../support/json";
import type { AdmissionContext, Submission } from ".";

/** One `helm install` or `helm upgrade`. */
export interface HelmCommand {
  readonly helm: HelmRelease;
  readonly release: Release;
  /** All that the chart renders for it, including hooks that it does not run. */
  readonly submissions: readonly Submission[];
  /** The objects of crds/ that it does not send. */
  readonly unsent: readonly Submission[];
  /** A hook of two events is sent twice. */
  readonly steps: readonly HelmStep[];
}

export interface HelmStep {
  readonly submission: Submission;
  /** The event for which a hook is run. */
  readonly event?: string;
  /** The index of the first step after Helm has deleted the object again, or Infinity. */
  readonly deletedAt: number;
}

export function helmCommandsOf({ submissions, unsent = [], release }: AdmissionContext): HelmCommand[] {
  if (release === undefined) return [];
  return groupedBy([...submissions, ...unsent], ({ manifest }) => manifest.rendering?.helm).flatMap((all) => {
    const helm = all[0].manifest.rendering?.helm;
    if (!helm) return [];
    const sent = all.filter((one) => !unsent.includes(one));
    return {
      helm,
      release,
      submissions: sent,
      unsent: all.filter((one) => unsent.includes(one)),
      steps: stepsOf(sent, release),
    };
  });
}

function stepsOf(submissions: readonly Submission[], release: Release): HelmStep[] {
  const indexOf = ({ manifest }: Submission): number => manifest.rendering?.indexIn?.[release] ?? 0;
  const byKind = submissions.toSorted((a, b) => indexOf(a) - indexOf(b));
  const steps: HelmStep[] = [];
  const send = (role: "crd" | "resource"): void => {
    for (const submission of byKind)
      if (helmRoleOf(submission.manifest) === role) steps.push({ submission, deletedAt: Infinity });
  };
  const runHooks = (event: string): void => {
    const hooks = byKind
      .filter(({ manifest }) => helmRoleOf(manifest) === "hook" && hookEventsOf(manifest.document).includes(event))
      .sort(byWeightAndName);
    // Hooks that have succeeded are deleted only when all those of the event have run.
    const end = steps.length + hooks.length;
    for (const submission of hooks)
      steps.push({
        submission,
        event,
        deletedAt: isHookDeleted(submission.manifest.document, "hook-succeeded") ? end : Infinity,
      });
  };
  send("crd");
  runHooks(`pre-${release}`);
  send("resource");
  runHooks(`post-${release}`);
  return steps;
}

function byWeightAndName({ manifest: { document: a } }: Submission, { manifest: { document: b } }: Submission): number {
  return hookWeightOf(a) - hookWeightOf(b) || compareCodePoints(metadataName(a), metadataName(b));
}
