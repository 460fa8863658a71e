// Judges submissions for one user, under one set of roles and bindings.
import { memoized, memoizedByKey, once } from "../../../support/memo";
import { listText } from "../../../support/wording";
import type { AdmissionContext, CheckFinding, Submission, User } from "../../context";
import { Access, keyOfNeed } from "./access";
import { changesNothing, escalationOf, permissionToBind } from "./escalation";
import { isMalformedAccount, mistypedUser } from "./similar-names";
import { nearMissesOf } from "./near-misses";
import { RBAC_GROUP, targetText } from "./permissions";
import { isBuiltIn, type Rbac, RBAC_KINDS, referenceText, roleBoundBy } from "./rbac";
import { remedyFor } from "./suggested-role";
import { type Attempt, attemptOf, type Request } from "./requests";
import { subjectsOf, subjectText } from "./subjects";

export function isRoleOrBinding({ review }: Submission): boolean {
  return RBAC_KINDS.includes(review.kindName) && review.kind.startsWith(`${RBAC_GROUP}/`);
}

/** The roles and bindings at three moments of a deploy. */
export interface Moments {
  readonly before: Rbac;
  /** When the submission arrives. */
  readonly now: Rbac;
  readonly after: Rbac;
}

export class Judge {
  private readonly access: Access;
  private readonly who: string;

  constructor(
    private readonly deploy: AdmissionContext,
    private readonly user: User,
    private readonly moments: Moments,
  ) {
    this.access = this.accessUnder(moments.now);
    this.who = subjectText({ kind: "User", name: user.name });
  }

  /** Says whether `remarksOn` has a denial, without the work of explaining it. */
  admits(submission: Submission): boolean {
    const attempt = attemptOf(submission, this.deploy.after, this.access);
    const isAllowed = attempt.requests.every((request) => this.access.allows(request));
    return (
      isAllowed && (changesNothing(submission) || !escalationOf(submission, attempt, this.access, this.moments.after))
    );
  }

  remarksOn(submission: Submission): CheckFinding[] {
    // Without a kind there is no request to authorize.
    if (submission.review.kindName === "") return [];
    const attempt = attemptOf(submission, this.deploy.after, this.access);
    const escalation = isRoleOrBinding(submission) ? this.escalationRemarks(submission, attempt) : [];
    return [...this.verbRemarks(submission, attempt), ...escalation];
  }

  /** For a binding that is admitted, but whose role comes later in the input. */
  earlyBindingRemarks(submission: Submission): CheckFinding[] {
    const { before } = this.moments;
    const role = roleBoundBy(submission.review.subject);
    const mayBind = this.access.allows(permissionToBind(role, submission.namespace));
    if (mayBind || before.rulesOf(role)) return [];
    const message = `${this.who} cannot bind ${referenceText(role)} before it exists, so the first kubectl apply fails; put the role before this binding`;
    return [{ submission, level: "warn", message, path: ["roleRef", "name"] }];
  }

  private verbRemarks(submission: Submission, attempt: Attempt): CheckFinding[] {
    const missing = attempt.requests.filter((request) => !this.access.allows(request));
    const [first] = missing;
    if (!first) return [];
    const verbs = missing.map(({ permission }) => permission.verb);
    const { namespace } = attempt;
    const place = namespace === undefined ? "at the cluster scope" : `in namespace "${namespace}"`;
    const problem = `${this.who} cannot ${listText(verbs, "or")} ${targetText(first.permission)} ${place}`;
    const remark = { submission, path: ["kind"] };

    const plural = attempt.isGuess ? this.otherPlural(submission, missing) : undefined;
    if (plural !== undefined) {
      const message = `${problem}, but that plural is a guess and it may use "${plural}"; give the CRD with --cluster`;
      return [{ ...remark, level: "unchecked", message }];
    }
    const message = [
      problem + consequenceOf(attempt, verbs),
      ...this.causesOf(missing),
      ...(attempt.isGuess ? ["the plural and the scope are guesses, as the kind's CRD is not at hand"] : []),
      this.slip() ?? `bind it to a role that allows ${listText(verbs)}`,
    ].join("; ");
    if (isMalformedAccount(this.user.name)) return [{ ...remark, level: "deny", message }];
    const help = this.remedy(missing.map(({ permission }) => ({ permission, namespace })));
    return [{ ...remark, level: "deny", message, help }];
  }

  private escalationRemarks(submission: Submission, attempt: Attempt): CheckFinding[] {
    const escalation = escalationOf(submission, attempt, this.access, this.moments.after);
    if (!escalation) return [];
    const { problem, fix, path, needs } = escalation;
    const help = remedyFor(this.user.name, needs, "may-grant");
    const isIdle = changesNothing(submission);
    const message = `${isIdle ? "this passes only while it changes nothing: " : ""}${this.who} cannot ${problem}; ${fix}`;
    return [{ submission, level: isIdle ? "warn" : "deny", message, path, help }];
  }

  private causesOf(missing: readonly Request[]): string[] {
    const isAllowedUnder = (rbac: Rbac): boolean => missing.every((request) => this.accessUnder(rbac).allows(request));
    if (isAllowedUnder(this.moments.before)) return ["it can today, but the checked roles and bindings take that away"];
    if (isAllowedUnder(this.moments.after))
      return ["only checked roles and bindings that it cannot apply would grant that"];
    return this.knowsBindings()
      ? this.nearMisses()(missing)
      : ["only the built-in bindings are known, so give the cluster's with --cluster"];
  }

  /** A resource that the user may use, and that could be the kind's real plural. */
  private otherPlural({ review }: Submission, missing: readonly Request[]): string | undefined {
    const singular = review.kindName.toLowerCase();
    const stem = singular.replace(/(y|fe?|us|is|um|on|[ei]x|a)$/, "");
    const couldBe = (resource: string): boolean =>
      resource.startsWith(stem) &&
      /^(|s|es|ies|ves|i|a|ae|ices)$/.test(
        resource.slice(resource.startsWith(singular) ? singular.length : stem.length),
      );
    return this.resourcesIn(missing[0]?.namespace)
      .filter((resource) => couldBe(resource) && (resource !== singular || singular.endsWith("s")))
      .find((resource) =>
        missing.every(({ permission, namespace }) =>
          this.access.allows({ permission: { ...permission, resource }, namespace }),
        ),
      );
  }

  private readonly accessUnder = memoized((rbac: Rbac) => new Access(rbac, subjectsOf(this.user)));

  private readonly resourcesIn = memoized((namespace: string | undefined) => [
    ...new Set(
      this.access.grantsIn(namespace).flatMap((grant) => this.access.rulesOf(grant).flatMap((rule) => rule.resources)),
    ),
  ]);

  private readonly nearMisses = once(() => nearMissesOf(this.access));

  private readonly slip = once(() => mistypedUser(this.user.name, this.deploy.after, this.moments.after));

  private readonly knowsBindings = once(() => this.moments.after.grants.some(({ binding }) => !isBuiltIn(binding)));

  /** For the kind rather than the one object, as a create cannot be limited by name. */
  private readonly remedy = memoizedByKey(
    (missing: readonly Request[]) => {
      const needs = missing.map(({ permission, namespace }) => ({
        permission: { ...permission, name: undefined },
        namespace,
      }));
      return remedyFor(this.user.name, needs, missing[0]?.permission.resource ?? "");
    },
    (missing) => missing.map(keyOfNeed).join(),
  );
}

/** Why a verb is needed that people do not expect. */
function consequenceOf({ method }: Attempt, verbs: readonly string[]): string {
  if (method !== "apply" || verbs.includes("create")) return "";
  return verbs.includes("get")
    ? ", and kubectl apply reads an object before it writes it"
    : ", which is how an apply changes an object that exists";
}
