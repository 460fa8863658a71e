// Chooses which fixtures to send for an instance, and to which namespace.
import { groupedBy } from "../../support/grouping";
import { type JsonObject, stringAt } from "../../support/json";
import { objectAt, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import { without } from "../../apiserver/defaults/edits";
import { isInScope } from "../../engines/reference/scope";
import { scopeTermsOf } from "../../model/scope-terms";
import { instanceName } from "../../model/link";
import { deniersAmong, type Predictor, type Instance } from "./predictor";
import type { DryRunner } from "./proxy";
import { withoutOtherDenials, placedIn, type Fixture } from "./fixtures";
import type { ClusterState } from "./cluster-state";

export interface Probe extends Fixture {
  readonly object: JsonObject;
}

export interface ProbePlan {
  /** Empty if no fixture would get a finding from the instance, since they could not then show that it is enforced. */
  readonly probes: readonly Probe[];
  /** Why each of the other fixtures is not sent. */
  readonly unsent: readonly string[];
}

const MAX_NAMESPACES = 20;

export class ProbePlanner {
  private readonly paths = new Map<string, Promise<string | undefined>>();

  /** `namespace` is the value of `--namespace`. */
  constructor(
    private readonly clusterState: ClusterState,
    private readonly runner: DryRunner,
    private readonly predictor: Predictor,
    private readonly namespace: string | undefined,
  ) {}

  async planFor(instance: Instance, fixtures: readonly Fixture[]): Promise<ProbePlan> {
    const served: (Probe & { isNamespaced: boolean })[] = [];
    const unsent: string[] = [];
    for (const { object, ...sample } of fixtures) {
      const path = object && (await this.pathFor(object));
      if (object === undefined) unsent.push("only a create can be tried");
      else if (path === undefined) unsent.push(`the cluster does not serve ${describeType(object)}`);
      else served.push({ ...sample, object, isNamespaced: path.includes("/namespaces/") });
    }
    const probesIn = (namespace: string): Probe[] =>
      served.map((one) => ({ ...one, object: placedIn(one.isNamespaced ? namespace : undefined, one.object) }));
    const namespaces = this.namespace === undefined ? this.namespacesFor(instance) : [this.namespace];
    let best: Probe[] = [];
    for (const namespace of namespaces) {
      // Such a namespace is the last resort, since the server would refuse most Pods in it before any policy runs.
      if (best.length > 0 && this.enforcesPodSecurity(namespace)) break;
      const placed = probesIn(namespace);
      if (!placed.some(({ object }) => this.predictor.findingsFor(object, instance).size > 0)) continue;
      const probes = placed.map((probe) => ({
        ...probe,
        object: withoutOtherDenials(probe.object, instance, this.predictor),
      }));
      if (probes.some(({ object }) => this.hasVisibleFinding(instance, object))) return { probes, unsent };
      if (best.length === 0) best = probes;
    }
    return { probes: best, unsent };
  }

  /** Whether `instance` reports a finding for the object, and no denial by another instance could hide that. */
  private hasVisibleFinding(instance: Instance, object: JsonObject): boolean {
    const [name, findings] = [instanceName(instance), this.predictor.findingsFor(object)];
    return findings.has(name) && deniersAmong(findings).every((denier) => denier === name);
  }

  private enforcesPodSecurity(namespace: string): boolean {
    const labels = objectAt(this.clusterState.cluster.get("Namespace", namespace), "metadata", "labels");
    return (nonEmptyStringAt(labels, "pod-security.kubernetes.io/enforce") ?? "privileged") !== "privileged";
  }

  private pathFor(object: JsonObject): Promise<string | undefined> {
    const { apiVersion = "", kind = "" } = object;
    const path = this.paths.get(describeType(object)) ?? this.runner.collectionPath({ apiVersion, kind });
    this.paths.set(describeType(object), path);
    return path;
  }

  /**
   * `default`, then one namespace in the instance's scope for each set of labels. Those that enforce Pod Security go
   * last.
   */
  private namespacesFor(instance: Instance): string[] {
    const { cluster } = this.clusterState;
    const { namespaces, excludedNamespaces, namespaceSelector } = scopeTermsOf(instance) ?? {};
    const isCandidate = (namespace: JsonObject): boolean => {
      const review = reviewOf(namespace);
      const isWanted = !namespaceName(namespace).startsWith("kube-") || namespaces !== undefined;
      const terms = { namespaces, excludedNamespaces, namespaceSelector };
      return isWanted && isUsable(namespace) && review !== undefined && isInScope(terms, review, cluster);
    };
    const labelsOf = (namespace: JsonObject): string =>
      JSON.stringify(without(objectAt(namespace, "metadata", "labels") ?? {}, "kubernetes.io/metadata.name"));
    const others = groupedBy(cluster.list("Namespace").filter(isCandidate), labelsOf).map(([first]) =>
      namespaceName(first),
    );
    const rank = (name: string): number => Number(this.enforcesPodSecurity(name));
    return [...new Set(["default", ...others.slice(0, MAX_NAMESPACES)])].sort((a, b) => rank(a) - rank(b));
  }
}

/** A terminating namespace refuses everything, and Gatekeeper skips a namespace that has its ignore label. */
function isUsable(namespace: JsonObject): boolean {
  const isIgnored = stringAt(namespace, "metadata", "labels", "admission.gatekeeper.sh/ignore") !== undefined;
  return !isIgnored && stringAt(namespace, "status", "phase") !== "Terminating";
}

function namespaceName(object: JsonObject): string {
  return stringAt(object, "metadata", "name") ?? "";
}

function describeType(object: JsonObject): string {
  return `${stringAt(object, "kind") ?? ""} in ${stringAt(object, "apiVersion") ?? ""}`;
}
