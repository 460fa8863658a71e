import type { Cluster, Kinds, ObjectMeta, PodSpec } from "gatewright";
import { fitsNode, selectionTerms } from "./node-selection";
import { chargedGpus, namesAnyOf } from "./requests";

/** A Pod or a workload, with the number of GPUs that it uses. */
export interface Consumer {
  /** "Kind/name", which is unique within a namespace. */
  id: string;
  kind: string;
  /** The ids of the workloads that count this one among their replicas. */
  owners: string[];
  pods: number;
  gpusPerPod: number;
}

/** For each kind, the controllers that count it among their replicas. An object with any other owner counts itself. */
const CONTROLLERS: Record<string, string[]> = {
  Job: ["batch/v1/CronJob"],
  Pod: ["apps/v1/DaemonSet", "apps/v1/ReplicaSet", "apps/v1/StatefulSet", "batch/v1/Job", "v1/ReplicationController"],
  ReplicaSet: ["apps/v1/Deployment"],
};

export function consumer(kind: string, metadata: ObjectMeta, pods: number, gpusPerPod: number): Consumer {
  const id = `${kind}/${metadata.name ?? metadata.generateName ?? ""}`;
  return { id, kind, owners: ownerIds(kind, metadata), pods, gpusPerPod };
}

export function gpusOf({ pods, gpusPerPod }: Consumer): number {
  return Math.min(pods * gpusPerPod, Number.MAX_SAFE_INTEGER);
}

/** Everything known in the namespace that holds GPUs or is about to. Owners and what they own are both listed. */
export function knownConsumers(cluster: Cluster, namespace: string, resources: string[]): Consumer[] {
  const charged = (spec: PodSpec | undefined): number => (spec ? chargedGpus(spec, resources) : 0);
  // A namespace can hold thousands of objects, and most of them name no GPU.
  const namesGpu = (spec: PodSpec | undefined): boolean => spec !== undefined && namesAnyOf(spec, resources);
  const consumers: Consumer[] = [];

  for (const { metadata, spec, status } of cluster.list("Pod", namespace)) {
    if (!namesGpu(spec) || isPodFinished(status)) continue;
    consumers.push(consumer("Pod", metadata, 1, charged(spec)));
  }
  for (const { metadata, spec } of cluster.list("apps/Deployment", namespace)) {
    if (!namesGpu(spec?.template.spec)) continue;
    consumers.push(consumer("Deployment", metadata, spec?.replicas ?? 1, charged(spec?.template.spec)));
  }
  for (const { metadata, spec } of cluster.list("apps/ReplicaSet", namespace)) {
    if (!namesGpu(spec?.template?.spec)) continue;
    consumers.push(consumer("ReplicaSet", metadata, spec?.replicas ?? 1, charged(spec?.template?.spec)));
  }
  for (const { metadata, spec } of cluster.list("apps/StatefulSet", namespace)) {
    consumers.push(consumer("StatefulSet", metadata, spec?.replicas ?? 1, charged(spec?.template.spec)));
  }
  for (const { metadata, spec } of cluster.list("ReplicationController", namespace)) {
    consumers.push(consumer("ReplicationController", metadata, spec?.replicas ?? 1, charged(spec?.template?.spec)));
  }
  for (const { metadata, spec } of cluster.list("apps/DaemonSet", namespace)) {
    const podSpec = spec?.template.spec;
    if (!podSpec || !namesAnyOf(podSpec, resources)) continue;
    consumers.push(consumer("DaemonSet", metadata, daemonPods(podSpec, cluster), charged(podSpec)));
  }
  for (const { metadata, spec, status } of cluster.list("batch/Job", namespace)) {
    if (!namesGpu(spec?.template.spec) || spec?.suspend === true || isJobFinished(status)) continue;
    consumers.push(consumer("Job", metadata, jobPods(spec), charged(spec?.template.spec)));
  }
  for (const { metadata, spec, status } of cluster.list("batch/CronJob", namespace)) {
    const job = spec?.jobTemplate.spec;
    const runs = Math.max(spec?.suspend === true ? 0 : 1, status?.active?.length ?? 0);
    consumers.push(consumer("CronJob", metadata, runs * jobPods(job), charged(job?.template.spec)));
  }
  return consumers.filter((each) => gpusOf(each) > 0);
}

/** One Pod on each known Node that the DaemonSet selects, and at least one. */
export function daemonPods(spec: PodSpec, cluster: Cluster): number {
  const terms = selectionTerms(spec);
  return Math.max(1, cluster.list("Node").filter((node) => fitsNode(terms, node)).length);
}

export function isPodFinished(status: Kinds["Pod"]["status"]): boolean {
  return status?.phase === "Succeeded" || status?.phase === "Failed";
}

export function isJobFinished(status: Kinds["batch/Job"]["status"]): boolean {
  return (status?.conditions ?? []).some(
    (condition) => (condition.type === "Complete" || condition.type === "Failed") && condition.status === "True",
  );
}

function jobPods(spec: Kinds["batch/Job"]["spec"]): number {
  const parallelism = spec?.parallelism ?? 1;
  return Math.min(parallelism, spec?.completions ?? parallelism);
}

function ownerIds(kind: string, metadata: ObjectMeta): string[] {
  const owner = metadata.ownerReferences?.find((reference) => reference.controller === true);
  if (!owner || !(CONTROLLERS[kind] ?? []).includes(`${owner.apiVersion}/${owner.kind}`)) return [];

  // A ReplicaSet is named after its Deployment and the hash, which links the two even if the ReplicaSet is not known.
  const suffix = `-${metadata.labels?.["pod-template-hash"] ?? ""}`;
  const id = `${owner.kind}/${owner.name}`;
  if (owner.kind !== "ReplicaSet" || !owner.name.endsWith(suffix)) return [id];
  return [id, `Deployment/${owner.name.slice(0, owner.name.length - suffix.length)}`];
}
