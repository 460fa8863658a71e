// RBAC's privilege escalation check: users may not grant a permission that they do not hold.
import { groupBy } from "../../../support/grouping";
import { isDeepStrictEqual } from "node:util";
import { type Json, type JsonObject, type JsonPath, valueAt } from "../../../support/json";
import { objectAt, onlyRemovesFinalizers } from "../../../kubernetes/review";
import { listText } from "../../../support/wording";
import type { Submission } from "../../context";
import type { Access, ScopedPermission } from "../../../apiserver/rbac/access";
import {
  nameIn,
  type Permission,
  permissionsOf,
  RBAC_GROUP,
  rulesOf,
  targetText,
} from "../../../apiserver/rbac/permissions";
import {
  type Rbac,
  type RbacRef,
  referenceText,
  referenceTo,
  roleBoundBy,
  selectorsOf,
} from "../../../apiserver/rbac/rbac";
import type { RequestPlan } from "./requests";

export interface Escalation {
  /** Completes "the user cannot …". */
  readonly action: string;
  readonly fix: string;
  readonly path: JsonPath;
  /** The permissions that would let the user do it. */
  readonly needs: readonly ScopedPermission[];
}

const EVERYTHING: readonly Permission[] = [
  { verb: "*", group: "*", resource: "*" },
  { verb: "*", url: "*" },
];

/** The escalation in a role or a binding, if there is one. A binding's role is looked up in `roles`. */
export function escalationOf(
  submission: Submission,
  plan: RequestPlan,
  access: Access,
  roles: Rbac,
): Escalation | undefined {
  const { review } = submission;
  if (review.operation === "DELETE" || onlyRemovesFinalizers(review)) return undefined;
  return review.kindName.endsWith("Binding")
    ? bindingEscalation(submission, access, roles)
    : roleEscalation(submission, plan, access);
}

function roleEscalation(
  { review, namespace, existing }: Submission,
  plan: RequestPlan,
  access: Access,
): Escalation | undefined {
  // Like `create` itself, `escalate` cannot be limited to a name when the role is created.
  const isCreated = plan.requests.some(({ permission }) => permission.verb === "create");
  const name = isCreated ? "" : referenceTo(review.subject).name;
  const resource = `${review.kindName.toLowerCase()}s`;
  const escalate = { permission: { verb: "escalate", group: RBAC_GROUP, resource, name }, namespace };
  if (access.allows(escalate)) return undefined;

  const isAggregated = selectorsOf(review.subject).length > 0 || selectorsOf(existing).length > 0;
  if (isAggregated && notHeld(EVERYTHING, namespace, access).length > 0) {
    return {
      action: "write a ClusterRole with an aggregationRule, which can gather any permission",
      fix: "grant the verb escalate on clusterroles, or have a cluster administrator apply it",
      path: ["aggregationRule"],
      needs: [escalate],
    };
  }
  const byRule = rulesOf(review.subject).map((rule) => notHeld(permissionsOf(rule), namespace, access));
  const needs = byRule.flat();
  if (needs.length === 0) return undefined;
  return {
    action: `write a ${review.kindName} with permissions that it does not hold itself: ${needsText(needs)}`,
    fix: `grant it those first, or the verb escalate on ${resource}`,
    path: ["rules", byRule.findIndex(({ length }) => length > 0)],
    needs,
  };
}

function bindingEscalation({ review, namespace }: Submission, access: Access, roles: Rbac): Escalation | undefined {
  const role = roleBoundBy(review.subject);
  // Validation refuses any other reference.
  const isValid =
    role.name !== "" && (role.kind === "ClusterRole" || (role.kind === "Role" && namespace !== undefined));
  const bind = permissionToBind(role, namespace);
  if (!isValid || access.allows(bind)) return undefined;

  const rules = roles.rulesOf(role);
  const missing = notHeld((rules ?? []).flatMap(permissionsOf), namespace, access);
  if (rules && missing.length === 0) return undefined;
  const [reason, first] = rules
    ? [`has permissions that it does not hold itself: ${needsText(missing)}`, "grant it those first"]
    : ["is not known", "create that role first (give it with --cluster if it exists)"];
  return {
    action: `bind ${referenceText(role)}, which ${reason}`,
    fix: `${first}, or grant the verb bind on that role`,
    path: ["roleRef", "name"],
    needs: [bind],
  };
}

export function permissionToBind({ kind, name }: RbacRef, namespace: string | undefined): ScopedPermission {
  return { permission: { verb: "bind", group: RBAC_GROUP, resource: `${kind.toLowerCase()}s`, name }, namespace };
}

function notHeld(
  permissions: readonly Permission[],
  namespace: string | undefined,
  access: Access,
): ScopedPermission[] {
  return permissions.map((permission) => ({ permission, namespace })).filter((need) => !access.allows(need));
}

/** Describes permissions, as in: get/list on secrets and delete on pods "a". */
function needsText(needs: readonly ScopedPermission[]): string {
  const byTarget = groupBy(needs, ({ permission }) => {
    const name = nameIn(permission);
    return targetText(permission) + (name === undefined ? "" : ` "${name}"`);
  });
  const verbsIn = (some: readonly ScopedPermission[]): string =>
    [...new Set(some.map(({ permission }) => permission.verb))].join("/");
  return listText([...byTarget].map(([target, some]) => `${verbsIn(some)} on ${target}`));
}

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** The server skips the escalation check for a write that changes nothing. */
export function changesNothing({ review, stored, existing }: Submission): boolean {
  const contentOf = (object: JsonObject): (Json | undefined)[] => [
    ...["rules", "aggregationRule", "roleRef", "subjects"].map((field) => valueAt(object, field)),
    objectAt(object, "metadata", "labels") ?? {},
    { ...objectAt(object, "metadata", "annotations"), [LAST_APPLIED]: null },
  ];
  return (
    existing !== undefined &&
    [review.subject, stored].some((now) => isDeepStrictEqual(contentOf(now), contentOf(existing)))
  );
}
