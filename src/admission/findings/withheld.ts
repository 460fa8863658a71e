// A policy that reads the values of the Secrets in a snapshot would see only placeholders, so it is unchecked.
import { programsFor } from "../../engines/reference/requests";
import { startsWithPath } from "../../kubernetes/paths";
import { WITHHELD, withheldPathsOf } from "../../kubernetes/withheld";
import type { BaseFinding } from "../../model/finding";
import type { Reads } from "../../model/ir/program";
import { policiesOf, type PolicyOutline } from "../../model/policy";
import type { JsonPath } from "../../support/json";
import type { AdmissionContext, Submission } from "../context";
import type { Selection } from "../selection";
import { locateFinding } from "./locate";

export function withWithheldUnchecked<Found extends BaseFinding>(
  all: readonly Found[],
  { instances, stages }: Selection,
  { submissions, after }: AdmissionContext,
): readonly (Found | BaseFinding)[] {
  const findings = withoutKeptPlaceholders(all, submissions);
  const readsWithheld = ({ programs }: PolicyOutline): boolean =>
    programs
      .flatMap(({ lookups }) => [...lookups])
      .some(([kind, reads]) =>
        after.list(kind).some((one) => withheldPathsOf(one).some((path) => reaches(reads, path))),
      );
  const blind = policiesOf(instances).filter(readsWithheld);
  if (blind.length === 0) return findings;
  const message =
    "it reads the values of Secrets, which a snapshot withholds; use --context, or give those Secrets with --cluster";
  return [
    ...findings.filter(({ policy }) => !blind.some(({ id }) => id === policy)),
    ...blind.flatMap((policy) => {
      const content = {
        policy: policy.id,
        stage: stages.get(policy.id) ?? "policy",
        message: `${policy.id} was not run, as ${message}`,
      };
      return submissions
        .filter(({ review }) => programsFor(policy, review.kind).length > 0)
        .map((submission) => locateFinding(submission, content, []));
    }),
  ];
}

/**
 * An update keeps the values that its manifest omits, and the placeholders for those say nothing about them. A finding at
 * one is dropped, and any other that quotes one is unchecked.
 */
function withoutKeptPlaceholders<Found extends BaseFinding>(
  findings: readonly Found[],
  submissions: readonly Submission[],
): readonly (Found | BaseFinding)[] {
  const byManifest = new Map<BaseFinding["manifest"], Submission>(submissions.map((one) => [one.manifest, one]));
  return findings.flatMap((finding): (Found | BaseFinding)[] => {
    const submission = byManifest.get(finding.manifest);
    const merged = submission?.request.merged;
    if (!merged || !("enforcement" in finding)) return [finding];
    if (withheldPathsOf(merged.object).some((path) => startsWithPath(finding.path, path))) return [];
    if (!finding.message.includes(WITHHELD) || withheldPathsOf(merged.old).length === 0) return [finding];
    const { policy, stage } = finding;
    const message = `${policy} read a stored value that the snapshot withholds, so its verdict is not known; use --context`;
    return [locateFinding(submission, { policy, stage, message }, [])];
  });
}

function reaches(reads: Reads | undefined, [step, ...rest]: JsonPath): boolean {
  if (reads === undefined || step === undefined || reads.repeats) return reads !== undefined;
  const { fields, restKeys, element, arms } = reads;
  const isOther = typeof step === "string" && (restKeys === "all" || restKeys.includes(step));
  const next = typeof step === "number" ? element : (fields.get(step) ?? (isOther ? reads.rest : undefined));
  return reaches(next, rest) || arms.some((arm) => reaches(arm.reads, [step, ...rest]));
}
