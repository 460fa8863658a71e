// The authorization stage: checks that RBAC allows the user to apply each object.
import type { JsonObject } from "../../../support/json";
import type { BuiltInCheck, Submission } from "../../context";
import { isRoleOrBinding, Authorizer } from "./authorizer";
import { rbacKey, Rbac, type RbacRef, referenceTo, roleBoundBy } from "../../../apiserver/rbac/rbac";

export const authorization: BuiltInCheck = (context) => {
  const { user, submissions } = context;
  if (!user) return [];
  const changes = submissions.filter(isRoleOrBinding);
  const rbacWith = (applied: readonly Submission[]): Rbac =>
    new Rbac(context.profile, context.before, applied.flatMap(objectLeftBy));
  const [before, after] = [rbacWith([]), rbacWith(changes)];
  const authorizerUnder = (now: Rbac): Authorizer => new Authorizer(context, user, { before, now, after });

  // A role or binding may rely only on those admitted before it, so none authorizes itself, even through a cycle.
  const admitted = new Set<Submission>();
  let rbacAuthorizer = authorizerUnder(before);
  for (;;) {
    const next = changes.filter((change) => !admitted.has(change) && rbacAuthorizer.admits(change));
    if (next.length === 0) break;
    for (const change of next) admitted.add(change);
    rbacAuthorizer = authorizerUnder(rbacWith(changes.filter((change) => admitted.has(change))));
  }

  const finalAuthorizer = authorizerUnder(after);
  const early = bindingsBeforeTheirRoles(changes);
  return submissions.flatMap((submission) => {
    if (!isRoleOrBinding(submission)) return finalAuthorizer.findingsFor(submission);
    const findings = rbacAuthorizer.findingsFor(submission);
    if (!admitted.has(submission)) return findings;
    const warnings = findings.filter(({ level }) => level !== "deny");
    return early.has(submission) ? [...warnings, ...rbacAuthorizer.earlyBindingFindings(submission)] : warnings;
  });
};

/** Looks within each file only, because Helm and Argo CD sort objects, and files may be applied in any order. */
function bindingsBeforeTheirRoles(changes: readonly Submission[]): Set<Submission> {
  const early = new Set<Submission>();
  const later = new Set<string>();
  for (const change of changes.toReversed()) {
    const { subject } = change.review;
    const inItsFile = (reference: RbacRef): string => `${change.manifest.source.name} ${rbacKey(reference)}`;
    if (later.has(inItsFile(roleBoundBy(subject)))) early.add(change);
    later.add(inItsFile(referenceTo(subject)));
  }
  return early;
}

function objectLeftBy({ review }: Submission): JsonObject[] {
  return review.operation === "DELETE" ? [] : [{ ...review.subject, kind: review.kindName }];
}
