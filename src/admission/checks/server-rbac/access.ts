// What one user may do.
import { groupBy } from "../../../support/grouping";
import { memoizedByKey } from "../../../support/memo";
import { nameIn, type Permission, reaches, type Rule } from "./permissions";
import type { Grant, Rbac } from "./rbac";
import type { Subject } from "./subjects";

/** The members of this group are never asked for a permission. */
const MASTERS = "system:masters";

/** A permission, in a namespace or across the cluster. */
export interface Need {
  readonly permission: Permission;
  readonly namespace: string | undefined;
}

/** The same for needs that differ only in the object's name. */
export function keyOfNeed({ permission, namespace }: Need): string {
  return JSON.stringify([{ ...permission, name: undefined }, namespace]);
}

export class Access {
  /** Those that name the user, or a group of the user's. */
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

  allows({ permission, namespace }: Need): boolean {
    const name = nameIn(permission);
    const isAllowedBy = (place: string | undefined): boolean => {
      const names = this.allowedNames({ permission, namespace: place });
      return names === "all" || (name !== undefined && names.has(name));
    };
    return this.isMaster || isAllowedBy(undefined) || isAllowedBy(namespace);
  }

  /** The grants that are in force in a namespace. */
  grantsIn(namespace: string | undefined): Grant[] {
    return [...new Set([namespace, undefined])].flatMap((place) => this.byNamespace.get(place) ?? []);
  }

  rulesOf(grant: Grant): readonly Rule[] {
    return this.rbac.rulesOf(grant.role) ?? [];
  }

  /** By the bindings of exactly this place. */
  private readonly allowedNames = memoizedByKey(({ permission, namespace }: Need): "all" | ReadonlySet<string> => {
    const rules = (this.byNamespace.get(namespace) ?? []).flatMap((grant) => this.rulesOf(grant));
    const names = rules.filter((rule) => reaches(rule, permission)).map(({ resourceNames }) => resourceNames);
    return names.some(({ length }) => length === 0) ? "all" : new Set(names.flat());
  }, keyOfNeed);
}
