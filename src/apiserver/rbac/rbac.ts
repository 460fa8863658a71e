// The roles and bindings of a cluster.
import { type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { memoized, memoizedByKey, once } from "../../support/memo";
import { arrayAt, nonEmptyStringAt } from "../../kubernetes/review";
import { matchesSelector } from "../../kubernetes/selectors";
import type { Cluster } from "../../kubernetes/cluster";
import { MODELLED_PROFILES, type ServerProfile } from "../../kubernetes/profiles";
import { builtInRolesOf } from "../../kubernetes/profiles/roles";
import { RBAC_GROUP, type RbacRule, rulesOf } from "./permissions";
import { type Subject, subjectOf } from "./subjects";

export const RBAC_KINDS = ["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"];

/** Names a role or a binding. */
export interface RbacRef {
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
}

/** One subject of one binding, with the role that it is given. */
export interface Grant {
  readonly binding: RbacRef;
  readonly role: RbacRef;
  readonly subject: Subject;
}

export function referenceTo(object: JsonObject): RbacRef {
  const kind = stringAt(object, "kind") ?? "";
  const namespace = kind.startsWith("Cluster")
    ? undefined
    : (nonEmptyStringAt(object, "metadata", "namespace") ?? "default");
  return { kind, namespace, name: stringAt(object, "metadata", "name") ?? "" };
}

export function roleBoundBy(binding: JsonObject): RbacRef {
  const kind = stringAt(binding, "roleRef", "kind") ?? "";
  const namespace = kind === "Role" ? referenceTo(binding).namespace : undefined;
  return { kind, namespace, name: stringAt(binding, "roleRef", "name") ?? "" };
}

export function referenceText({ kind, name }: RbacRef): string {
  return `${kind} "${name}"`;
}

export function selectorsOf(role: JsonObject | undefined): readonly Json[] {
  return arrayAt(role, "aggregationRule", "clusterRoleSelectors");
}

export function rbacKey({ kind, namespace, name }: RbacRef): string {
  return JSON.stringify([kind, namespace, name]);
}

function byKey(objects: readonly JsonObject[]): Map<string, JsonObject> {
  return new Map(objects.map((object) => [rbacKey(referenceTo(object)), object]));
}

function grantsIn(binding: JsonObject): Grant[] {
  const [reference, role] = [referenceTo(binding), roleBoundBy(binding)];
  return arrayAt(binding, "subjects").flatMap((written) => {
    const subject = subjectOf(written, reference.namespace);
    return subject ? [{ binding: reference, role, subject }] : [];
  });
}

const builtInObjects = memoized((profile: ServerProfile) => byKey(builtInRolesOf(profile)), new WeakMap());

const builtInKeys = once(() => new Set(MODELLED_PROFILES.flatMap((profile) => [...builtInObjects(profile).keys()])));

/** Whether any version makes this object. A cluster keeps those of the versions that it was upgraded from. */
export function isBuiltIn(reference: RbacRef): boolean {
  return builtInKeys().has(rbacKey(reference));
}

export class Rbac {
  readonly grants: readonly Grant[];
  private readonly objects: ReadonlyMap<string, JsonObject>;
  private readonly clusterRoles: readonly JsonObject[];
  private readonly applied: ReadonlySet<JsonObject>;
  /** The rules of the ClusterRoles that were replaced, as JSON. */
  private readonly replacedRules: ReadonlySet<string>;

  /** Combines the built-in objects, the cluster's and the `applied` ones. A later object replaces an earlier one. */
  constructor(profile: ServerProfile, cluster: Cluster, applied: readonly JsonObject[] = []) {
    const own = byKey(RBAC_KINDS.flatMap((kind) => cluster.list(`${RBAC_GROUP}/${kind}`)));
    const [stored, changes] = [new Map([...builtInObjects(profile), ...own]), byKey(applied)];
    this.objects = new Map([...stored, ...changes]);
    this.applied = new Set(applied);
    const replaced = [...changes.keys()].map((key) => stored.get(key)).filter((old) => old?.kind === "ClusterRole");
    this.replacedRules = new Set(replaced.flatMap(rulesOf).map((rule) => JSON.stringify(rule)));

    const all = [...this.objects.values()];
    this.clusterRoles = all.filter(({ kind }) => kind === "ClusterRole");
    this.grants = all.filter(({ kind }) => kind === "RoleBinding" || kind === "ClusterRoleBinding").flatMap(grantsIn);
  }

  /** Returns undefined if the role is not known. */
  readonly rulesOf = memoizedByKey((reference: RbacRef): readonly RbacRule[] | undefined => {
    const role = this.objects.get(rbacKey(reference));
    return role && this.aggregatedRules(role);
  }, rbacKey);

  /** The rules that the role has once the aggregation controller has run. */
  private aggregatedRules(role: JsonObject): RbacRule[] {
    const sources = new Set([role]);
    for (const source of sources) {
      for (const selector of selectorsOf(source)) {
        const isSelected = (other: JsonObject): boolean =>
          matchesSelector(selector, valueAt(other, "metadata", "labels"));
        for (const other of this.clusterRoles.filter(isSelected)) sources.add(other);
      }
    }
    return [...sources].flatMap((source) => this.ownRules(source));
  }

  /** The controller overwrites an aggregated role's rules. Stored ones are kept, as their source may be unknown. */
  private ownRules(role: JsonObject): RbacRule[] {
    if (selectorsOf(role).length === 0) return rulesOf(role);
    return this.applied.has(role) ? [] : rulesOf(role).filter((rule) => !this.replacedRules.has(JSON.stringify(rule)));
  }
}
