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
import { chargedGpus, firstGpuContainer, type ResourceParams } from "../requests";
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
  // The uid tells the Job itself from an earlier one of the same name.
  const known = cluster.get("batch/Job", metadata.name ?? "", namespaceOf(metadata));
  return known !== undefined && known.metadata.uid === metadata.uid && isJobFinished(known.status);
}

/** The GPUs of the rest of the namespace, or undefined where `own` is wholly counted in its owner already. */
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
 */
export default definePolicy<"Pod", Params>({
  id: "gpu-namespace-ceiling",
  description: "A namespace's workloads, with all their replicas, hold no more GPUs than its ceiling.",
  match: "Pod",
  params: { resources: [NVIDIA_GPU], configMapNamespace: "kube-system", maxGpus: 4 },
  check(pod, { params, cluster, request, workload, deny }): void {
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
