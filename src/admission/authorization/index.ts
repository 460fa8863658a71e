// The authorization stage: whether RBAC lets the user apply each object.
import type { JsonObject } from "../../json";
import type { BuiltInCheck, Submission } from "../deploy";
import { isRoleOrBinding, Judge } from "./judge";
import { Rbac } from "./rbac";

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
  return submissions.flatMap((submission) => {
    if (!isRoleOrBinding(submission)) return judgeOfOthers.remarksOn(submission);
    const remarks = judgeOfChanges.remarksOn(submission);
    return admitted.has(submission) ? remarks.filter(({ level }) => level !== "deny") : remarks;
  });
};

function objectLeftBy({ review }: Submission): JsonObject[] {
  return review.operation === "DELETE" ? [] : [{ ...review.subject, kind: review.kindName }];
}
