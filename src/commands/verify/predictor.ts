// What the configured policies should say of an object in one cluster. A fixture's own "# expect:" lines cannot tell:
// they hold for its parameters and its cluster, with no scope, no exemption and no other policy.
import type { Cluster } from "../../kubernetes/cluster";
import { withDefaults } from "../../apiserver/defaults";
import type { PolicyInstance, PolicyOutline } from "../../model/policy";
import { loadReference, type Reference } from "../../engines/reference";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import type { Enforcement } from "../../sdk";

export type Instance = PolicyInstance<PolicyOutline>;

export interface Objection {
  readonly enforcement: Enforcement;
  readonly messages: readonly string[];
}

/** By the name of the instance. */
export type Objections = ReadonlyMap<string, Objection>;

export function nameOf({ policy, name = policy.id }: Instance): string {
  return name;
}

export function deniersAmong(objections: Objections): string[] {
  return [...objections].filter(([, { enforcement }]) => enforcement === "deny").map(([name]) => name);
}

export class Forecast {
  private constructor(
    private readonly reference: Reference,
    private readonly cluster: Cluster,
    private readonly userInfo: JsonObject,
  ) {}

  /** `userInfo` says who makes the requests. */
  static async of(instances: readonly Instance[], cluster: Cluster, userInfo: JsonObject): Promise<Forecast> {
    // The engine tells findings apart by id, and a cluster by instance.
    const named = instances.map((instance) => ({ ...instance, policy: { ...instance.policy, id: nameOf(instance) } }));
    return new Forecast(await loadReference(named), cluster, userInfo);
  }

  /** To a create of `object`. With `only`, the other instances are not run. */
  objectionsTo(object: JsonObject, only?: Instance): Objections {
    const review = reviewOf(object);
    const defaulted = review && withDefaults(review, nonEmptyStringAt(object, "metadata", "namespace"), this.cluster);
    return this.objectionsToStored(defaulted ?? object, only);
  }

  /** Likewise, for an object that the server has already defaulted and mutated. */
  objectionsToStored(object: JsonObject, only?: Instance): Objections {
    const request = { operation: "CREATE", object, userInfo: this.userInfo };
    const review = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request };
    const findings = this.reference.findings(review, this.cluster.inventory, only && new Set([nameOf(only)]));
    return new Map(
      [...groupBy(findings, ({ policy }) => policy)].map(([name, all]) => [
        name,
        { enforcement: all[0].enforcement, messages: all.map(({ message }) => message) },
      ]),
    );
  }
}
