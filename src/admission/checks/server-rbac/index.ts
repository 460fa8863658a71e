// The authorization stage: whether RBAC lets the user apply each object.
import type { JsonObject } from "../../../support/json";
import type { BuiltInCheck, Submission } from "../../context";
import { isRoleOrBinding, Judge } from "./authorizer";
import { keyOf, Rbac, type Reference, referenceTo, roleBoundBy } from "./rbac";

export const authorization: BuiltInCheck = (deploy) => {
  const { user, submissions } = deploy;
  if (!user) return [];
  const changes = submissions.filter(isRoleOrBinding);
  const rbacWith = (applied: readonly Submission[]): Rbac => new Rbac(deploy.before, applied.flatMap(objectLeftBy));
  const [before, after] = [rbacWith([]), rbacWith(changes)];
  const judgeUnder = (now: Rbac): Judge => new Judge(deploy, user, { before, now, after });

  // A role or a binding relies only on others that were admitted first: none vouches for itself, even in a circle.
  const admitted = new Set<Submission>();
  let judgeOfChanges = judgeUnder(before);
  for (;;) {
    const next = changes.filter((change) => !admitted.has(change) && judgeOfChanges.admits(change));
    if (next.length === 0) break;
    for (const change of next) admitted.add(change);
    judgeOfChanges = judgeUnder(rbacWith(changes.filter((change) => admitted.has(change))));
  }

  const judgeOfOthers = judgeUnder(after);
  const early = bindingsBeforeTheirRoles(changes);
  return submissions.flatMap((submission) => {
    if (!isRoleOrBinding(submission)) return judgeOfOthers.remarksOn(submission);
    const remarks = judgeOfChanges.remarksOn(submission);
    if (!admitted.has(submission)) return remarks;
    const warnings = remarks.filter(({ level }) => level !== "deny");
    return early.has(submission) ? [...warnings, ...judgeOfChanges.earlyBindingRemarks(submission)] : warnings;
  });
};

/** Within one file only, as Helm and Argo CD sort what they apply and a folder's files may be applied in any order. */
function bindingsBeforeTheirRoles(changes: readonly Submission[]): Set<Submission> {
  const early = new Set<Submission>();
  const later = new Set<string>();
  for (const change of changes.toReversed()) {
    const { subject } = change.review;
    const inItsFile = (reference: Reference): string => `${change.manifest.source.name} ${keyOf(reference)}`;
    if (later.has(inItsFile(roleBoundBy(subject)))) early.add(change);
    later.add(inItsFile(referenceTo(subject)));
  }
  return early;
}

function objectLeftBy({ review }: Submission): JsonObject[] {
  return review.operation === "DELETE" ? [] : [{ ...review.subject, kind: review.kindName }];
}
