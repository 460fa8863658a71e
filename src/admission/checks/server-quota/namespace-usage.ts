// The quota usage of the known objects in one namespace, before any submission is applied.
import { groupBy } from "../../../support/grouping";
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { arrayAt, groupOf, objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Cluster } from "../../../kubernetes/cluster";
import { memoized } from "../../../support/memo";
import { type Charge, type ChargeCalculator, times } from "./charges";
import { isWorkload, statefulSetClaims, runningReplicas } from "../../quota/replicas";

export interface ObjectRef {
  readonly kind: string;
  readonly name: string;
}

export interface StoredObject extends ObjectRef {
  readonly object: JsonObject;
}

export function refKey({ kind, name }: ObjectRef): string {
  return `${kind} ${name}`;
}

function qualifiedKind(apiVersion: string | undefined, kind: string | undefined): string {
  return [groupOf(apiVersion ?? ""), kind ?? ""].filter((part) => part !== "").join("/");
}

export function objectsIn(cluster: Cluster, namespace: string): StoredObject[] {
  const versions = Object.entries(objectAt(cluster.inventory, "namespace", namespace) ?? {});
  const kinds = versions.flatMap(([version, byKind]) =>
    Object.keys(objectAt(byKind) ?? {}).map((kind) => qualifiedKind(version, kind)),
  );
  return [...new Set(kinds)].flatMap((kind) =>
    cluster.list(kind, namespace).map((object) => ({ kind, name: stringAt(object, "metadata", "name") ?? "", object })),
  );
}

function controllerOf(object: JsonObject | undefined): ObjectRef | undefined {
  const owners = arrayAt(object, "metadata", "ownerReferences");
  const owner = owners.find((one) => valueAt(one, "controller") === true) ?? owners[0];
  const name = nonEmptyStringAt(owner, "name");
  return name === undefined
    ? undefined
    : { kind: qualifiedKind(stringAt(owner, "apiVersion"), stringAt(owner, "kind")), name };
}

/** The topmost workload that owns a Pod, a ReplicaSet or a Job. `find` looks up the known objects. */
export function owningWorkload(
  { kind, object }: Omit<StoredObject, "name">,
  find: (ref: ObjectRef) => JsonObject | undefined,
): ObjectRef | undefined {
  const owner = controllerOf(object);
  if (!owner || !isWorkload(owner.kind) || !(kind === "Pod" || isWorkload(kind))) return undefined;
  const stored = find(owner);
  if (stored) {
    const top = controllerOf(stored);
    return top && isWorkload(top.kind) ? top : owner;
  }
  // A Deployment names each of its ReplicaSets after itself and the hash that labels its Pods.
  const suffix = `-${nonEmptyStringAt(object, "metadata", "labels", "pod-template-hash") ?? "/"}`;
  const isOfDeployment = owner.kind === "apps/ReplicaSet" && owner.name.endsWith(suffix);
  return isOfDeployment ? { kind: "apps/Deployment", name: owner.name.slice(0, -suffix.length) } : owner;
}

export class NamespaceUsage {
  private readonly objects: ReadonlyMap<string, StoredObject>;
  /** Each topmost workload, with the known Pods and workloads that it owns. */
  private readonly ownerTrees: ReadonlyMap<string, readonly StoredObject[]>;
  private readonly treeMembers: ReadonlySet<StoredObject>;
  /** The claims that may belong to a StatefulSet, by their name without the ordinal. */
  private readonly numberedClaims: ReadonlyMap<string, readonly StoredObject[]>;

  constructor(
    objects: readonly StoredObject[],
    private readonly namespace: string,
    private readonly calculator: ChargeCalculator,
  ) {
    this.objects = new Map(objects.map((stored) => [refKey(stored), stored]));
    const all = [...this.objects.values()];
    const topOf = (stored: StoredObject): ObjectRef | undefined =>
      owningWorkload(stored, (ref) => this.objects.get(refKey(ref))?.object);
    this.treeMembers = new Set(all.filter((stored) => isWorkload(stored.kind) || topOf(stored)));
    this.ownerTrees = groupBy(this.treeMembers, (stored) => refKey(topOf(stored) ?? stored));
    const claims = all.filter(({ kind, name }) => kind === "PersistentVolumeClaim" && /-\d+$/.test(name));
    this.numberedClaims = groupBy(claims, ({ name }) => name.replace(/-\d+$/, ""));
  }

  /** The charges of all known objects, with nothing counted twice. */
  total(): Charge[] {
    const all = [...this.objects.values()];
    // A workload's Pods are counted with their workload, and an ephemeral volume's claim with its Pod.
    const standsAlone = (stored: StoredObject): boolean =>
      stored.kind === "Pod"
        ? !this.treeMembers.has(stored)
        : stored.kind !== "PersistentVolumeClaim" || controllerOf(stored.object)?.kind !== "Pod";
    return [
      ...all.filter(standsAlone).flatMap((stored) => this.chargesOf(stored)),
      ...[...this.ownerTrees.keys()].flatMap(this.podsByOwner),
      ...all.flatMap((stored) => this.unlistedClaimsOf(stored)),
    ];
  }

  /** The charges of the object itself, without the Pods that it owns. */
  chargesOf({ kind, object }: Omit<StoredObject, "name">): Charge[] {
    return this.calculator.chargesOf(
      kind,
      kind === "Pod" ? this.calculator.storedPodOf(object, this.namespace) : object,
    );
  }

  /** The charges of a workload's Pods, which may be known even if the workload is not. */
  podsOf(workload: ObjectRef): readonly Charge[] {
    return this.podsByOwner(refKey(workload));
  }

  /** How many claims exist for one of a StatefulSet's templates. */
  claimCount(statefulSet: ObjectRef, template: JsonObject): number {
    const stored = this.objects.get(refKey(statefulSet));
    return Math.max(this.listedClaims(statefulSet, template), stored ? this.replicasOf(stored) : 0);
  }

  /** A workload, its ReplicaSets or Jobs, and its Pods all describe the same Pods. The highest count is used. */
  private readonly podsByOwner = memoized((key: string): readonly Charge[] => {
    const levelOf = (stored: StoredObject): string =>
      stored.kind === "Pod" ? "pods" : refKey(stored) === key ? "top" : "middle";
    const levels = groupBy(this.ownerTrees.get(key) ?? [], levelOf);
    const estimates = ["pods", "middle", "top"].map((level) =>
      (levels.get(level) ?? []).flatMap(({ kind, name, object }) => {
        const pod = this.calculator.chargesOf("Pod", this.calculator.storedPodOf(object, this.namespace));
        return kind === "Pod" ? pod : times(pod, this.replicasOf({ kind, name, object }));
      }),
    );
    return estimates.reduce((best, estimate) => (podCount(estimate) > podCount(best) ? estimate : best));
  });

  private replicasOf({ kind, object }: StoredObject): number {
    return runningReplicas(kind, object, this.calculator.nodes);
  }

  private listedClaims({ name }: ObjectRef, template: JsonObject): number {
    return this.numberedClaims.get(`${stringAt(template, "metadata", "name") ?? ""}-${name}`)?.length ?? 0;
  }

  private unlistedClaimsOf(stored: StoredObject): Charge[] {
    return statefulSetClaims(stored.kind, stored.object).flatMap(({ claim }) =>
      times(
        this.calculator.chargesOf("PersistentVolumeClaim", claim),
        this.claimCount(stored, claim) - this.listedClaims(stored, claim),
      ),
    );
  }
}

export function podCount(charges: readonly Charge[]): number {
  return charges.reduce((sum, { usage, count }) => sum + (usage.has("pods") ? count : 0), 0);
}
