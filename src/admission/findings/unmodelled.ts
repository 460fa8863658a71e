// A newer server may have a field that the field rules do not know, such as a new source for a variable's value.
import { isDeepStrictEqual } from "node:util";
import { schemasOf } from "../../apiserver/openapi/model";
import { unmodelledFields } from "../../apiserver/openapi/unmodelled-fields";
import { pathText } from "../../kubernetes/paths";
import { DEFAULT_PROFILE, isNewerThanModelled } from "../../kubernetes/profiles";
import type { BaseFinding, Finding } from "../../model/finding";
import { memoized } from "../../support/memo";
import { BUILT_IN_CHECK_IDS } from "../checks";
import type { AdmissionContext, Submission } from "../context";
import { locateFinding } from "./locate";

/** A field rule that finds a struct incomplete is in doubt if the struct has such a field, which may complete it. */
export function withUnmodelledUnchecked(
  findings: readonly (BaseFinding | Finding)[],
  { profile, submissions }: AdmissionContext,
): readonly (BaseFinding | Finding)[] {
  if (!isNewerThanModelled(profile)) return findings;
  const byDocument = new Map(submissions.map((submission) => [submission.manifest.document, submission]));
  const pathsIn = memoized(({ apiVersion = "", review }: Submission) => {
    const type = schemasOf(DEFAULT_PROFILE).servedType(apiVersion, review.kindName) ?? "";
    return unmodelledFields(review.subject, type, profile).map(({ path }) => path);
  });
  return findings.map((finding) => {
    const submission = byDocument.get(finding.manifest.document);
    const isFieldRule = finding.stage === "validation" && !BUILT_IN_CHECK_IDS.includes(finding.policy);
    if (!submission || !isFieldRule || !("enforcement" in finding) || "exemptions" in finding) return finding;
    const field = pathsIn(submission).find((path) => isDeepStrictEqual(path.slice(0, -1), finding.path));
    if (field === undefined) return finding;
    const doubt = `Kubernetes ${profile.version} may accept ${pathText(field)}, which gatewright does not model`;
    const content = { ...finding, message: `${doubt}; without it, ${finding.message}` };
    return locateFinding(submission, content, [...submission.review.subjectPath, ...field]);
  });
}
