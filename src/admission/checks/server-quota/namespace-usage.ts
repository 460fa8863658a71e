// What the known objects of one namespace hold before the deploy.
import { groupBy } from "../../../support/grouping";
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { arrayAt, groupOf, objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Cluster } from "../../../kubernetes/cluster";
import { memoized } from "../../../support/memo";
import { type Charge, type Meter, times } from "./charges";
import { isWorkload, lastingClaims, runningReplicas } from "../../quota/replicas";

export interface Named {
  readonly kind: string;
  readonly name: string;
}

export interface Stored extends Named {
  readonly object: JsonObject;
}

export function keyOf({ kind, name }: Named): string {
  return `${kind} ${name}`;
}

function kindOf(apiVersion: string | undefined, kind: string | undefined): string {
  return [groupOf(apiVersion ?? ""), kind ?? ""].filter((part) => part !== "").join("/");
}

export function objectsIn(cluster: Cluster, namespace: string): Stored[] {
  const versions = Object.entries(objectAt(cluster.inventory, "namespace", namespace) ?? {});
  const kinds = versions.flatMap(([version, byKind]) =>
    Object.keys(objectAt(byKind) ?? {}).map((kind) => kindOf(version, kind)),
  );
  return [...new Set(kinds)].flatMap((kind) =>
    cluster.list(kind, namespace).map((object) => ({
      kind,
      name: stringAt(object, "metadata", "name") ?? "",
      object,
    })),
  );
}

function controllerOf(object: JsonObject | undefined): Named | undefined {
  const owners = arrayAt(object, "metadata", "ownerReferences");
  const owner = owners.find((one) => valueAt(one, "controller") === true) ?? owners[0];
  const name = nonEmptyStringAt(owner, "name");
  return name === undefined
    ? undefined
    : { kind: kindOf(stringAt(owner, "apiVersion"), stringAt(owner, "kind")), name };
}

/** The topmost workload that made a Pod, a ReplicaSet or a Job. `find` gives the known objects. */
export function workloadOver(
  { kind, object }: Omit<Stored, "name">,
  find: (named: Named) => JsonObject | undefined,
): Named | undefined {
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

export class Holdings {
  private readonly objects: ReadonlyMap<string, Stored>;
  /** Each topmost workload with the Pods and the workloads under it, as far as they are known. */
  private readonly families: ReadonlyMap<string, readonly Stored[]>;
  private readonly familyMembers: ReadonlySet<Stored>;
  /** By the name without its ordinal. */
  private readonly numberedClaims: ReadonlyMap<string, readonly Stored[]>;

  constructor(
    objects: readonly Stored[],
    private readonly namespace: string,
    private readonly meter: Meter,
  ) {
    this.objects = new Map(objects.map((stored) => [keyOf(stored), stored]));
    const all = [...this.objects.values()];
    const topOf = (stored: Stored): Named | undefined =>
      workloadOver(stored, (named) => this.objects.get(keyOf(named))?.object);
    this.familyMembers = new Set(all.filter((stored) => isWorkload(stored.kind) || topOf(stored)));
    this.families = groupBy(this.familyMembers, (stored) => keyOf(topOf(stored) ?? stored));
    const claims = all.filter(({ kind, name }) => kind === "PersistentVolumeClaim" && /-\d+$/.test(name));
    this.numberedClaims = groupBy(claims, ({ name }) => name.replace(/-\d+$/, ""));
  }

  /** Everything, and nothing twice. */
  total(): Charge[] {
    const all = [...this.objects.values()];
    // A workload's Pods are counted with their family, and an ephemeral volume's claim with its Pod.
    const standsAlone = (stored: Stored): boolean =>
      stored.kind === "Pod"
        ? !this.familyMembers.has(stored)
        : stored.kind !== "PersistentVolumeClaim" || controllerOf(stored.object)?.kind !== "Pod";
    return [
      ...all.filter(standsAlone).flatMap((stored) => this.chargesOf(stored)),
      ...[...this.families.keys()].flatMap(this.podsByFamily),
      ...all.flatMap((stored) => this.unlistedClaimsOf(stored)),
    ];
  }

  /** The object itself. */
  chargesOf({ kind, object }: Omit<Stored, "name">): Charge[] {
    return this.meter.chargesOf(kind, kind === "Pod" ? this.meter.storedPodOf(object, this.namespace) : object);
  }

  /** A workload's Pods, which may be known though the workload is not. */
  podsOf(workload: Named): readonly Charge[] {
    return this.podsByFamily(keyOf(workload));
  }

  /** How many claims exist for one of a StatefulSet's templates. */
  claimCount(statefulSet: Named, template: JsonObject): number {
    const stored = this.objects.get(keyOf(statefulSet));
    return Math.max(this.listedClaims(statefulSet, template), stored ? this.replicasOf(stored) : 0);
  }

  /** The workload, its ReplicaSets or Jobs, and its Pods all tell of the same Pods. The fullest account wins. */
  private readonly podsByFamily = memoized((key: string): readonly Charge[] => {
    const levelOf = (stored: Stored): string =>
      stored.kind === "Pod" ? "pods" : keyOf(stored) === key ? "top" : "middle";
    const levels = groupBy(this.families.get(key) ?? [], levelOf);
    const accounts = ["pods", "middle", "top"].map((level) =>
      (levels.get(level) ?? []).flatMap(({ kind, name, object }) => {
        const pod = this.meter.chargesOf("Pod", this.meter.storedPodOf(object, this.namespace));
        return kind === "Pod" ? pod : times(pod, this.replicasOf({ kind, name, object }));
      }),
    );
    return accounts.reduce((best, account) => (podCount(account) > podCount(best) ? account : best));
  });

  private replicasOf({ kind, object }: Stored): number {
    return runningReplicas(kind, object, this.meter.nodes);
  }

  private listedClaims({ name }: Named, template: JsonObject): number {
    return this.numberedClaims.get(`${stringAt(template, "metadata", "name") ?? ""}-${name}`)?.length ?? 0;
  }

  private unlistedClaimsOf(stored: Stored): Charge[] {
    return lastingClaims(stored.kind, stored.object).flatMap(({ claim }) =>
      times(
        this.meter.chargesOf("PersistentVolumeClaim", claim),
        this.claimCount(stored, claim) - this.listedClaims(stored, claim),
      ),
    );
  }
}

export function podCount(charges: readonly Charge[]): number {
  return charges.reduce((sum, { usage, count }) => sum + (usage.has("pods") ? count : 0), 0);
}
