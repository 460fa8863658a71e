// Answers whether one user has a permission.
import { groupBy } from "../../support/grouping";
import { memoizedByKey } from "../../support/memo";
import { nameIn, type Permission, ruleMatches, type RbacRule } from "./permissions";
import type { Grant, Rbac } from "./rbac";
import type { Subject } from "./subjects";

/** Members of this group bypass authorization. */
const MASTERS = "system:masters";

/** A permission, in a namespace or across the cluster. */
export interface ScopedPermission {
  readonly permission: Permission;
  readonly namespace: string | undefined;
}

/** A key that is equal for permissions that differ only in the object's name. */
export function permissionKey({ permission, namespace }: ScopedPermission): string {
  return JSON.stringify([{ ...permission, name: undefined }, namespace]);
}

export class Access {
  /** The grants to the user or to one of the user's groups. */
  readonly grants: readonly Grant[];
  private readonly byNamespace: ReadonlyMap<string | undefined, readonly Grant[]>;
  private readonly isMaster: boolean;

  constructor(
    readonly rbac: Rbac,
    readonly subjects: readonly Subject[],
  ) {
    this.grants = rbac.grants.filter(({ subject }) => this.is(subject));
    this.byNamespace = groupBy(this.grants, ({ binding }) => binding.namespace);
    this.isMaster = this.is({ kind: "Group", name: MASTERS });
  }

  is(subject: Subject): boolean {
    return this.subjects.some(({ kind, name }) => kind === subject.kind && name === subject.name);
  }

  allows({ permission, namespace }: ScopedPermission): boolean {
    const name = nameIn(permission);
    const isAllowedBy = (scope: string | undefined): boolean => {
      const names = this.allowedNames({ permission, namespace: scope });
      return names === "all" || (name !== undefined && names.has(name));
    };
    return this.isMaster || isAllowedBy(undefined) || isAllowedBy(namespace);
  }

  /** The grants that apply in a namespace, including the cluster-wide ones. */
  grantsIn(namespace: string | undefined): Grant[] {
    return [...new Set([namespace, undefined])].flatMap((scope) => this.byNamespace.get(scope) ?? []);
  }

  rulesOf(grant: Grant): readonly RbacRule[] {
    return this.rbac.rulesOf(grant.role) ?? [];
  }

  /** The object names that the bindings in exactly this namespace allow (or the cluster-wide ones, if undefined). */
  private readonly allowedNames = memoizedByKey(
    ({ permission, namespace }: ScopedPermission): "all" | ReadonlySet<string> => {
      const rules = (this.byNamespace.get(namespace) ?? []).flatMap((grant) => this.rulesOf(grant));
      const names = rules.filter((rule) => ruleMatches(rule, permission)).map(({ resourceNames }) => resourceNames);
      return names.some(({ length }) => length === 0) ? "all" : new Set(names.flat());
    },
    permissionKey,
  );
}
