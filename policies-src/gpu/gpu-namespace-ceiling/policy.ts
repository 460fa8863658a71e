import { type Cluster, definePolicy, type Integer, type Pod, units, type Workload } from "gatewright";
import { namespaceOf } from "../../metadata/identity";
import { sum } from "../../validation/resources";
import {
  type Consumer,
  consumer,
  daemonPods,
  gpusOf,
  isJobFinished,
  isPodFinished,
  knownConsumers,
} from "../consumers";
import { chargedGpus, firstGpuContainer, namesAnyOf, type ResourceParams } from "../requests";
import { NVIDIA_GPU } from "../resource-names";
import { type ConfigMapParams, settingName, siteSetting } from "../site";

const SETTING = "max-gpus-per-namespace";

interface Params extends ResourceParams, ConfigMapParams {
  /**
   * The most GPUs that one namespace may hold, unless the ConfigMap has `max-gpus-per-namespace`.
   * @minimum 0
   */
  maxGpus: Integer;
}

function hasFinished(pod: Pod, { kind, metadata }: Workload, cluster: Cluster): boolean {
  if (kind !== "Job") return isPodFinished(pod.status);
  // The uid distinguishes this Job from an earlier one with the same name.
  const known = cluster.get("batch/Job", metadata.name ?? "", namespaceOf(metadata));
  return known !== undefined && known.metadata.uid === metadata.uid && isJobFinished(known.status);
}

/** The GPUs that the rest of the namespace holds, or undefined if the owner of `own` already accounts for it. */
function heldByOthers(own: Consumer, others: Consumer[]): number | undefined {
  const owner = others.find(({ id }) => own.owners.includes(id));
  // Only its Pods show that a workload was scaled past the ceiling, so count real Pods, as a ResourceQuota does.
  if (owner && own.kind === "Pod") return sum(others.filter(({ kind }) => kind === "Pod").map(gpusOf));
  if (owner && gpusOf(own) <= gpusOf(owner)) return undefined;

  const counted = new Set([own.id, ...others.map(({ id }) => id)]);
  const roots = others.filter(({ owners }) => !owners.some((id) => counted.has(id)));
  return sum(roots.filter(({ id }) => id !== owner?.id).map(gpusOf));
}

/**
 * One workload with many replicas can take every GPU of the cluster. A ResourceQuota accepts such a workload and
 * refuses its Pods later, where the person who deployed it does not see it.
 *
 * ## The ceiling
 *
 * If the `gpu-resource-policy` ConfigMap is known and has the key `max-gpus-per-namespace`, its value replaces the
 * `maxGpus` parameter. If that value is not a whole number, every GPU workload is denied until it is fixed.
 *
 * ## How GPUs are counted
 *
 * A Pod is charged as Kubernetes charges it: for its containers and sidecars together or, if that is more, for one init
 * container and the sidecars listed before it. Each object in the namespace counts as this many Pods:
 *
 * - A Pod counts as one, unless it has succeeded or failed.
 * - A Deployment, StatefulSet, ReplicaSet or ReplicationController counts as its `replicas`.
 * - A DaemonSet counts as one for each known Node that it selects, and as at least one.
 * - A Job counts as its `parallelism`, up to its `completions`. A finished or suspended Job counts as none.
 * - A CronJob counts as its Job does for each active run, and for at least one run unless it is suspended.
 * - A Pod, ReplicaSet or Job whose controller is counted adds nothing. If the controller is unknown or counts as none,
 *   the object is counted itself.
 *
 * The object being checked is counted once, in place of any known object of the same kind and name. A workload that
 * asks for no GPU or has no replicas is never denied, and neither is an update of a Pod.
 *
 * A new Pod of a counted workload is added to the known Pods only, as a ResourceQuota would count it. This catches
 * `kubectl scale` and autoscalers, which change `replicas` without submitting the workload.
 *
 * ## Limits
 *
 * - The policy knows only the cluster state that it is given, and Gatekeeper's copy lags behind the cluster. For a hard
 *   limit, use a ResourceQuota on `requests.nvidia.com/gpu`.
 * - The surge of a rollout is not counted in advance. At the ceiling, a surge Pod is denied until an old Pod has gone.
 * - A Job or CronJob that is itself being checked counts even while it is suspended.
 * - Scaling a workload down is denied if the namespace would still be above its ceiling, unless it is scaled to zero.
 * - Taints are not read, so a DaemonSet is also charged for Nodes that it does not tolerate.
 */
export default definePolicy<"Pod", Params>({
  id: "gpu-namespace-ceiling",
  description: "A namespace's workloads, with all their replicas, hold no more GPUs than its ceiling.",
  match: "Pod",
  params: { resources: [NVIDIA_GPU], configMapNamespace: "kube-system", maxGpus: 4 },
  check(pod, { params, cluster, request, workload, deny }): void {
    if (!namesAnyOf(pod.spec, params.resources)) return;
    // No update gives a Pod more GPUs.
    if (workload.kind === "Pod" && request.operation === "UPDATE") return;
    const container = firstGpuContainer(pod.spec, params.resources);
    if (!container || workload.replicas <= 0 || hasFinished(pod, workload, cluster)) return;

    const setting = siteSetting(cluster, params.configMapNamespace, SETTING);
    const source = setting === undefined ? "the maxGpus parameter" : settingName(params.configMapNamespace, SETTING);
    if (setting !== undefined && !/^\d+$/.test(setting)) {
      deny(
        `the GPU ceiling cannot be read: ${source} is "${setting}"; set it to a whole number`,
        container,
        "resources",
      );
      return;
    }
    const ceiling = units(setting) ?? params.maxGpus;

    const namespace = namespaceOf(pod.metadata);
    const pods = workload.kind === "DaemonSet" ? daemonPods(pod.spec, cluster) : workload.replicas;
    const own = consumer(workload.kind, workload.metadata, pods, chargedGpus(pod.spec, params.resources));
    const others = knownConsumers(cluster, namespace, params.resources).filter(({ id }) => id !== own.id);
    const held = heldByOthers(own, others);
    if (held === undefined) return;

    const total = sum([gpusOf(own), held]);
    if (total <= ceiling) return;
    const breakdown = pods > 1 ? ` (${pods} Pods with ${own.gpusPerPod} each)` : "";
    deny(
      `namespace "${namespace}" would exceed its GPU ceiling of ${ceiling}: this ${workload.kind} asks for ${gpusOf(own)}${breakdown} and the rest of the namespace holds ${held}; cut the total by ${total - ceiling}, or raise ${source}`,
      container,
      "resources",
    );
  },
});
