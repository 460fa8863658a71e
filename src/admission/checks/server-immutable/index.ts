// Denies an apply that changes an immutable field of an existing object.
import { isLive } from "../../../apiserver/apply";
import { withDefaults, withUpdateDefaults } from "../../../apiserver/defaults";
import { inactiveFields } from "../../../apiserver/openapi/inactive-fields";
import { schemasOf } from "../../../apiserver/openapi/model";
import type { Cluster } from "../../../kubernetes/cluster";
import { startsWithPath } from "../../../kubernetes/paths";
import { type Manifest, placeOf } from "../../../manifests/manifest";
import { type JsonObject, valueAt } from "../../../support/json";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { asRenderedAgain, upgradeFinding } from "./charts";
import { UPDATE_RULES } from "./kinds";

export const immutableFields: BuiltInCheck = ({ submissions, after }) => {
  const refused = new Set<Manifest | undefined>();
  return submissions.flatMap((submission) => {
    // A copy that was refused has not changed the object, so the next one would be compared with the wrong values.
    const followsRefusal = refused.has(submission.request.earlierCopy);
    const findings = followsRefusal ? [] : findingsOn(submission, after);
    if (followsRefusal || findings.some(({ level }) => level === "deny")) refused.add(submission.manifest);
    return findings;
  });
};

function findingsOn(submission: Submission, after: Cluster): CheckFinding[] {
  const { review, request, profile } = submission;
  const rule = UPDATE_RULES.get(review.kind);
  const type = rule && schemasOf(profile).servedType(submission.apiVersion ?? "", review.kindName);
  const versions = type === undefined ? undefined : versionsOf(submission, after);
  if (!rule || type === undefined || !versions) return [];

  const { old, now } = versions;
  // The server drops a field whose feature gate is off, so the stored object lacks it although it is not new.
  const dropped = inactiveFields(now, type, schemasOf(profile)).filter(
    ({ path, gated }) => gated && valueAt(old, ...path) === undefined,
  );
  const errors = rule({
    old,
    now,
    written: request.written.subject,
    isLive: isLive(old),
    cluster: after,
    profile,
  }).filter((error) => !dropped.some(({ path }) => startsWithPath(error.path, path)));
  if (!request.earlierCopy) return errors.map((error) => upgradeFinding(error, submission));
  const { source, position } = placeOf(request.earlierCopy, []);
  const help = `The same object is applied just before, from ${source.name}:${position.line}.`;
  return errors.map((error) => ({ submission, level: "deny", ...error, help }));
}

/** The object before and after the update. A manifest that only repeats the old one can still have random values. */
function versionsOf(submission: Submission, cluster: Cluster): { old: JsonObject; now: JsonObject } | undefined {
  const { review, namespace, profile, request, mutations, manifest } = submission;
  const { target, merged, earlierCopy } = request;
  if (!merged && !(target && manifest.nondeterministic)) return undefined;
  const created = (subject: JsonObject): JsonObject =>
    withDefaults({ ...review, subject }, namespace, cluster, profile);
  const sent = earlierCopy ? review.subject : asRenderedAgain(submission);
  const old = mutations?.existing || !merged ? created(submission.existing ?? review.subject) : merged.old;
  const decoded = (object: JsonObject): JsonObject => withUpdateDefaults(object, old, cluster, profile);
  return { old: decoded(old), now: merged ? decoded(sent) : created(sent) };
}
