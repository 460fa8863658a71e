// Which objects to send for an instance, and where.
import { groupedBy } from "../../support/grouping";
import { type JsonObject, stringAt } from "../../support/json";
import { objectAt, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";
import { without } from "../../apiserver/defaults/edits";
import { isInScope } from "../../engines/reference/scope";
import { scopeTermsOf } from "../../model/scope-terms";
import { deniersAmong, type Forecast, type Instance, nameOf } from "./predictor";
import type { DryRunner } from "./proxy";
import { isolated, placedIn, type Sample } from "./fixtures";
import type { Site } from "./cluster-state";

export interface Probe extends Sample {
  readonly object: JsonObject;
}

export interface Plan {
  /** None if the instance would object to none, as they could not show that it is in force. */
  readonly probes: readonly Probe[];
  /** Why each of the other fixtures is not sent. */
  readonly unsent: readonly string[];
}

const MAX_NAMESPACES = 20;

export class Planner {
  private readonly paths = new Map<string, Promise<string | undefined>>();

  /** `namespace` is the user's choice. */
  constructor(
    private readonly site: Site,
    private readonly runner: DryRunner,
    private readonly forecast: Forecast,
    private readonly namespace: string | undefined,
  ) {}

  async planFor(instance: Instance, samples: readonly Sample[]): Promise<Plan> {
    const served: (Probe & { isNamespaced: boolean })[] = [];
    const unsent: string[] = [];
    for (const { object, ...sample } of samples) {
      const path = object && (await this.pathFor(object));
      if (object === undefined) unsent.push("only a create can be tried");
      else if (path === undefined) unsent.push(`the cluster does not serve ${typeOf(object)}`);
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
      if (!placed.some(({ object }) => this.forecast.objectionsTo(object, instance).size > 0)) continue;
      const probes = placed.map((probe) => ({ ...probe, object: isolated(probe.object, instance, this.forecast) }));
      if (probes.some(({ object }) => this.isUnrivalled(instance, object))) return { probes, unsent };
      if (best.length === 0) best = probes;
    }
    return { probes: best, unsent };
  }

  /** Whether `instance` objects to it, and no other's denial could hide that. */
  private isUnrivalled(instance: Instance, object: JsonObject): boolean {
    const [name, objections] = [nameOf(instance), this.forecast.objectionsTo(object)];
    return objections.has(name) && deniersAmong(objections).every((denier) => denier === name);
  }

  private enforcesPodSecurity(namespace: string): boolean {
    const labels = objectAt(this.site.cluster.get("Namespace", namespace), "metadata", "labels");
    return (nonEmptyStringAt(labels, "pod-security.kubernetes.io/enforce") ?? "privileged") !== "privileged";
  }

  private pathFor(object: JsonObject): Promise<string | undefined> {
    const { apiVersion = "", kind = "" } = object;
    const path = this.paths.get(typeOf(object)) ?? this.runner.collectionPath({ apiVersion, kind });
    this.paths.set(typeOf(object), path);
    return path;
  }

  /** `default`, and then those in the instance's scope: one for each set of labels. Those that enforce Pod Security go last. */
  private namespacesFor(instance: Instance): string[] {
    const { cluster } = this.site;
    const { namespaces, excludedNamespaces, namespaceSelector } = scopeTermsOf(instance) ?? {};
    const isCandidate = (namespace: JsonObject): boolean => {
      const review = reviewOf(namespace);
      const isWanted = !nameIn(namespace).startsWith("kube-") || namespaces !== undefined;
      const terms = { namespaces, excludedNamespaces, namespaceSelector };
      return isWanted && isOrdinary(namespace) && review !== undefined && isInScope(terms, review, cluster);
    };
    const labelsOf = (namespace: JsonObject): string =>
      JSON.stringify(without(objectAt(namespace, "metadata", "labels") ?? {}, "kubernetes.io/metadata.name"));
    const others = groupedBy(cluster.list("Namespace").filter(isCandidate), labelsOf).map(([first]) => nameIn(first));
    const rank = (name: string): number => Number(this.enforcesPodSecurity(name));
    return [...new Set(["default", ...others.slice(0, MAX_NAMESPACES)])].sort((a, b) => rank(a) - rank(b));
  }
}

/** One that is being deleted refuses everything, and Gatekeeper is not asked about one with this label. */
function isOrdinary(namespace: JsonObject): boolean {
  const isIgnored = stringAt(namespace, "metadata", "labels", "admission.gatekeeper.sh/ignore") !== undefined;
  return !isIgnored && stringAt(namespace, "status", "phase") !== "Terminating";
}

function nameIn(object: JsonObject): string {
  return stringAt(object, "metadata", "name") ?? "";
}

function typeOf(object: JsonObject): string {
  return `${stringAt(object, "kind") ?? ""} in ${stringAt(object, "apiVersion") ?? ""}`;
}
