// A policy that reads the values of the Secrets in a snapshot would see only placeholders, so it is unchecked.
import { programsFor } from "../../engines/reference/requests";
import { startsWithPath } from "../../kubernetes/paths";
import { withheldPathsOf } from "../../kubernetes/withheld";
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

/** An update keeps the values that its manifest omits, and the placeholders for those say nothing about them. */
function withoutKeptPlaceholders<Found extends BaseFinding>(
  findings: readonly Found[],
  submissions: readonly Submission[],
): readonly Found[] {
  const kept = new Map<BaseFinding["manifest"], readonly JsonPath[]>(
    submissions.flatMap(({ manifest, request: { merged } }) =>
      merged ? [[manifest, withheldPathsOf(merged.object)] as const] : [],
    ),
  );
  return findings.filter(
    (finding) =>
      !("enforcement" in finding && kept.get(finding.manifest)?.some((path) => startsWithPath(finding.path, path))),
  );
}

function reaches(reads: Reads | undefined, [step, ...rest]: JsonPath): boolean {
  if (reads === undefined || step === undefined || reads.repeats) return reads !== undefined;
  const { fields, restKeys, element, arms } = reads;
  const isOther = typeof step === "string" && (restKeys === "all" || restKeys.includes(step));
  const next = typeof step === "number" ? element : (fields.get(step) ?? (isOther ? reads.rest : undefined));
  return reaches(next, rest) || arms.some((arm) => reaches(arm.reads, [step, ...rest]));
}
