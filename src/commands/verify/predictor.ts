// Predicts the findings of the configured policies for an object in one cluster. A fixture's "# expect:" lines do not
// do that: they assume the fixture's own parameters and cluster, with no scope, exemption or other policy.
import type { Cluster } from "../../kubernetes/cluster";
import { withDefaults } from "../../apiserver/defaults";
import { asCreated } from "../../apiserver/defaults/creation";
import { instanceName } from "../../model/link";
import type { PolicyInstance, PolicyOutline } from "../../model/policy";
import { loadReference, type Reference } from "../../engines/reference";
import { groupBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import { reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import type { Enforcement } from "../../sdk";

export type Instance = PolicyInstance<PolicyOutline>;

export interface ExpectedFinding {
  readonly enforcement: Enforcement;
  readonly messages: readonly string[];
}

/** Keyed by instance name. */
export type ExpectedFindings = ReadonlyMap<string, ExpectedFinding>;

export function deniersAmong(findings: ExpectedFindings): string[] {
  return [...findings].filter(([, { enforcement }]) => enforcement === "deny").map(([name]) => name);
}

export class Predictor {
  private constructor(
    private readonly reference: Reference,
    private readonly cluster: Cluster,
    private readonly userInfo: JsonObject,
  ) {}

  /** `userInfo` is the user who sends the requests. */
  static async of(instances: readonly Instance[], cluster: Cluster, userInfo: JsonObject): Promise<Predictor> {
    // The engine labels findings by policy id, whereas a cluster labels them by instance name.
    const named = instances.map((instance) => ({
      ...instance,
      policy: { ...instance.policy, id: instanceName(instance) },
    }));
    return new Predictor(await loadReference(named), cluster, userInfo);
  }

  /** The findings for a create of `object`. With `only`, the other instances are not evaluated. */
  findingsFor(object: JsonObject, only?: Instance): ExpectedFindings {
    const created = asCreated(object, this.cluster);
    const review = reviewOf(created);
    const defaulted = review && withDefaults(review, nonEmptyStringAt(object, "metadata", "namespace"), this.cluster);
    return this.findingsForStored(defaulted ?? created, only);
  }

  /** The same, for an object that the server has already defaulted and mutated. */
  findingsForStored(object: JsonObject, only?: Instance): ExpectedFindings {
    const request = { operation: "CREATE", object, userInfo: this.userInfo };
    const review = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request };
    const findings = this.reference.findings(review, this.cluster.inventory, only && new Set([instanceName(only)]));
    return new Map(
      [...groupBy(findings, ({ policy }) => policy)].map(([name, all]) => [
        name,
        { enforcement: all[0].enforcement, messages: all.map(({ message }) => message) },
      ]),
    );
  }
}
