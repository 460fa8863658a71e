// Authorizes submissions for one user, under one set of roles and bindings.
import { memoized, memoizedByKey, once } from "../../../support/memo";
import { listText } from "../../../support/wording";
import type { AdmissionContext, CheckFinding, Submission, User } from "../../context";
import { Access, permissionKey } from "../../../apiserver/rbac/access";
import { changesNothing, escalationOf, permissionToBind } from "./escalation";
import { isMalformedAccount, mistypedUser } from "./similar-names";
import { nearMissesOf } from "./near-misses";
import { RBAC_GROUP, targetText } from "../../../apiserver/rbac/permissions";
import { isBuiltIn, type Rbac, RBAC_KINDS, referenceText, roleBoundBy } from "../../../apiserver/rbac/rbac";
import { suggestedRoleYaml } from "./suggested-role";
import { type RequestPlan, requestPlanOf, type ApiRequest } from "./requests";
import { subjectsOf, subjectText } from "../../../apiserver/rbac/subjects";

export function isRoleOrBinding({ review }: Submission): boolean {
  return RBAC_KINDS.includes(review.kindName) && review.kind.startsWith(`${RBAC_GROUP}/`);
}

/** The roles and bindings before, during and after the apply. */
export interface RbacStates {
  readonly before: Rbac;
  /** The state when the submission reaches the server. */
  readonly now: Rbac;
  readonly after: Rbac;
}

export class Authorizer {
  private readonly access: Access;
  private readonly who: string;

  constructor(
    private readonly context: AdmissionContext,
    private readonly user: User,
    private readonly states: RbacStates,
  ) {
    this.access = this.accessUnder(states.now);
    this.who = subjectText({ kind: "User", name: user.name });
  }

  /** Whether the submission is allowed. This is cheaper than `findingsFor`, which also explains a denial. */
  admits(submission: Submission): boolean {
    const plan = requestPlanOf(submission, this.context.after, this.access);
    const isAllowed = plan.requests.every((request) => this.access.allows(request));
    return isAllowed && (changesNothing(submission) || !escalationOf(submission, plan, this.access, this.states.after));
  }

  findingsFor(submission: Submission): CheckFinding[] {
    // Without a kind there is no request to authorize.
    if (submission.review.kindName === "") return [];
    const plan = requestPlanOf(submission, this.context.after, this.access);
    const escalation = isRoleOrBinding(submission) ? this.escalationFindings(submission, plan) : [];
    return [...this.verbFindings(submission, plan), ...escalation];
  }

  /** Warns of a binding that is allowed, but comes before its role in the input. */
  earlyBindingFindings(submission: Submission): CheckFinding[] {
    const { before } = this.states;
    const role = roleBoundBy(submission.review.subject);
    const mayBind = this.access.allows(permissionToBind(role, submission.namespace));
    if (mayBind || before.rulesOf(role)) return [];
    const message = `${this.who} cannot bind ${referenceText(role)} before it exists, so the first kubectl apply fails; put the role before this binding`;
    return [{ submission, level: "warn", message, path: ["roleRef", "name"] }];
  }

  private verbFindings(submission: Submission, plan: RequestPlan): CheckFinding[] {
    const missing = plan.requests.filter((request) => !this.access.allows(request));
    const [first] = missing;
    if (!first) return [];
    const verbs = missing.map(({ permission }) => permission.verb);
    const { namespace } = plan;
    const scope = namespace === undefined ? "at the cluster scope" : `in namespace "${namespace}"`;
    const denial = `${this.who} cannot ${listText(verbs, "or")} ${targetText(first.permission)} ${scope}`;
    const base = { submission, path: ["kind"] };

    const plural = plan.isGuess ? this.otherPlural(submission, missing) : undefined;
    if (plural !== undefined) {
      const message = `${denial}, but that plural is a guess and it may use "${plural}"; give the CRD with --cluster`;
      return [{ ...base, level: "unchecked", message }];
    }
    const message = [
      denial + consequenceOf(plan, verbs),
      ...this.causesOf(missing),
      ...(plan.isGuess ? ["the plural and the scope are guesses, as the kind's CRD is not at hand"] : []),
      this.userSuggestion() ?? `bind it to a role that allows ${listText(verbs)}`,
    ].join("; ");
    if (isMalformedAccount(this.user.name)) return [{ ...base, level: "deny", message }];
    const help = this.suggestedRole(missing.map(({ permission }) => ({ permission, namespace })));
    return [{ ...base, level: "deny", message, help }];
  }

  private escalationFindings(submission: Submission, plan: RequestPlan): CheckFinding[] {
    const escalation = escalationOf(submission, plan, this.access, this.states.after);
    if (!escalation) return [];
    const { action, fix, path, needs } = escalation;
    const help = suggestedRoleYaml(this.user.name, needs, "may-grant");
    const isNoOp = changesNothing(submission);
    const message = `${isNoOp ? "this passes only while it changes nothing: " : ""}${this.who} cannot ${action}; ${fix}`;
    return [{ submission, level: isNoOp ? "warn" : "deny", message, path, help }];
  }

  private causesOf(missing: readonly ApiRequest[]): string[] {
    const isAllowedUnder = (rbac: Rbac): boolean => missing.every((request) => this.accessUnder(rbac).allows(request));
    if (isAllowedUnder(this.states.before)) return ["it can today, but the checked roles and bindings take that away"];
    if (isAllowedUnder(this.states.after))
      return ["only checked roles and bindings that it cannot apply would grant that"];
    return this.knowsBindings()
      ? this.nearMisses()(missing)
      : ["only the built-in bindings are known, so give the cluster's with --cluster"];
  }

  /** A resource that the user may use, and that could be the kind's real plural. */
  private otherPlural({ review }: Submission, missing: readonly ApiRequest[]): string | undefined {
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

  private readonly userSuggestion = once(() => mistypedUser(this.user.name, this.context.after, this.states.after));

  private readonly knowsBindings = once(() => this.states.after.grants.some(({ binding }) => !isBuiltIn(binding)));

  /** The suggested role covers the whole kind, because a create cannot be limited by name. */
  private readonly suggestedRole = memoizedByKey(
    (missing: readonly ApiRequest[]) => {
      const needs = missing.map(({ permission, namespace }) => ({
        permission: { ...permission, name: undefined },
        namespace,
      }));
      return suggestedRoleYaml(this.user.name, needs, missing[0]?.permission.resource ?? "");
    },
    (missing) => missing.map(permissionKey).join(),
  );
}

/** Explains why an apply needs `get` or `patch`, which people do not expect. */
function consequenceOf({ method }: RequestPlan, verbs: readonly string[]): string {
  if (method !== "apply" || verbs.includes("create")) return "";
  return verbs.includes("get")
    ? ", and kubectl apply reads an object before it writes it"
    : ", which is how an apply changes an object that exists";
}
