// The roles and bindings of a cluster.
import { type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { memoizedByKey } from "../../../support/memo";
import { arrayAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { matchesSelector } from "../../../kubernetes/selectors";
import type { Cluster } from "../../../kubernetes/cluster";
import BUILT_IN from "./built-in.json";
import { RBAC_GROUP, type Rule, rulesOf } from "./permissions";
import { type Subject, subjectOf } from "./subjects";

export const RBAC_KINDS = ["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"];

/** Names a role or a binding. */
export interface Reference {
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
}

/** A binding, for one of its subjects. */
export interface Grant {
  readonly binding: Reference;
  readonly role: Reference;
  readonly subject: Subject;
}

export function referenceTo(object: JsonObject): Reference {
  const kind = stringAt(object, "kind") ?? "";
  const namespace = kind.startsWith("Cluster")
    ? undefined
    : (nonEmptyStringAt(object, "metadata", "namespace") ?? "default");
  return { kind, namespace, name: stringAt(object, "metadata", "name") ?? "" };
}

export function roleBoundBy(binding: JsonObject): Reference {
  const kind = stringAt(binding, "roleRef", "kind") ?? "";
  const namespace = kind === "Role" ? referenceTo(binding).namespace : undefined;
  return { kind, namespace, name: stringAt(binding, "roleRef", "name") ?? "" };
}

export function referenceText({ kind, name }: Reference): string {
  return `${kind} "${name}"`;
}

export function selectorsOf(role: JsonObject | undefined): readonly Json[] {
  return arrayAt(role, "aggregationRule", "clusterRoleSelectors");
}

export function keyOf({ kind, namespace, name }: Reference): string {
  return JSON.stringify([kind, namespace, name]);
}

function byKey(objects: readonly JsonObject[]): Map<string, JsonObject> {
  return new Map(objects.map((object) => [keyOf(referenceTo(object)), object]));
}

function grantsIn(binding: JsonObject): Grant[] {
  const [reference, role] = [referenceTo(binding), roleBoundBy(binding)];
  return arrayAt(binding, "subjects").flatMap((written) => {
    const subject = subjectOf(written, reference.namespace);
    return subject ? [{ binding: reference, role, subject }] : [];
  });
}

const BUILT_IN_OBJECTS = byKey(BUILT_IN as unknown as readonly JsonObject[]);

export function isBuiltIn(reference: Reference): boolean {
  return BUILT_IN_OBJECTS.has(keyOf(reference));
}

export class Rbac {
  readonly grants: readonly Grant[];
  private readonly objects: ReadonlyMap<string, JsonObject>;
  private readonly clusterRoles: readonly JsonObject[];
  private readonly applied: ReadonlySet<JsonObject>;
  /** The rules of the ClusterRoles that were replaced, as JSON. */
  private readonly replacedRules: ReadonlySet<string>;

  /** The built-in objects, then the cluster's, then those `applied` to it: a later one replaces an earlier one. */
  constructor(cluster: Cluster, applied: readonly JsonObject[] = []) {
    const own = byKey(RBAC_KINDS.flatMap((kind) => cluster.list(`${RBAC_GROUP}/${kind}`)));
    const [stored, changes] = [new Map([...BUILT_IN_OBJECTS, ...own]), byKey(applied)];
    this.objects = new Map([...stored, ...changes]);
    this.applied = new Set(applied);
    const replaced = [...changes.keys()].map((key) => stored.get(key)).filter((old) => old?.kind === "ClusterRole");
    this.replacedRules = new Set(replaced.flatMap(rulesOf).map((rule) => JSON.stringify(rule)));

    const all = [...this.objects.values()];
    this.clusterRoles = all.filter(({ kind }) => kind === "ClusterRole");
    this.grants = all.filter(({ kind }) => kind === "RoleBinding" || kind === "ClusterRoleBinding").flatMap(grantsIn);
  }

  /** Undefined if the role is not known. */
  readonly rulesOf = memoizedByKey((reference: Reference): readonly Rule[] | undefined => {
    const role = this.objects.get(keyOf(reference));
    return role && this.aggregatedRules(role);
  }, keyOf);

  /** What the aggregation controller would arrive at. */
  private aggregatedRules(role: JsonObject): Rule[] {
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

  /** The controller overwrites an aggregated role's rules. A stored one's may stem from roles that we were not given. */
  private ownRules(role: JsonObject): Rule[] {
    if (selectorsOf(role).length === 0) return rulesOf(role);
    return this.applied.has(role) ? [] : rulesOf(role).filter((rule) => !this.replacedRules.has(JSON.stringify(rule)));
  }
}
