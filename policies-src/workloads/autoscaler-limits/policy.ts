import { type Cluster, definePolicy, type Integer } from "gatewright";
import { namespaceOf } from "../../metadata/identity";
import { groupOf } from "../../validation/object-kinds";
import { fitsRange, rangeAdvice, type ReplicaRange } from "../replica-ranges";

interface Params {
  /** minReplicas and maxReplicas must both lie in one of these. Absent for no limit. */
  ranges?: ReplicaRange[];
  /** By how much maxReplicas must exceed minReplicas. */
  minimumReplicaSpread?: Integer;
  /** The workload that scaleTargetRef names must exist. A custom resource is not looked up. */
  enforceScaleTargetRef: boolean;
}

const DEFAULTS: Params = { enforceScaleTargetRef: false };

/**
 * An autoscaler overrides its workload's replicas, so its bounds decide how small or how costly the workload gets. One
 * that has no room to move, or whose target is misspelt, is accepted and then never scales anything.
 *
 * ## Details
 *
 * Without `ranges`, any number of replicas is allowed. A range needs both of its bounds.
 *
 * ## Differences from gatekeeper-library
 *
 * - A missing `minReplicas` means 1.
 * - The version in the target's `apiVersion` is ignored.
 * - **A target of a custom kind is not checked.**
 */
export default definePolicy({
  id: "autoscaler-limits",
  description: "A HorizontalPodAutoscaler stays in an allowed range, has room to scale, and has a target that exists.",
  gatekeeperKind: "K8sHorizontalPodAutoscaler",
  match: "autoscaling/HorizontalPodAutoscaler",
  params: DEFAULTS,
  check({ metadata, spec }, { cluster, params, deny }): void {
    if (!spec) return;
    const { minReplicas = 1, maxReplicas, scaleTargetRef: target } = spec;
    const { ranges, minimumReplicaSpread: spread } = params;

    const bounds = `minReplicas is ${minReplicas} and maxReplicas is ${maxReplicas}`;
    if (ranges && !fitsRange(ranges, minReplicas, maxReplicas)) {
      const key = fitsRange(ranges, minReplicas, minReplicas) ? "maxReplicas" : "minReplicas";
      deny(`${bounds}; ${rangeAdvice(ranges)}`, spec, key);
    }
    if (spread !== undefined && maxReplicas - minReplicas < spread) {
      deny(`${bounds}; set them at least ${spread} apart`, spec, "maxReplicas");
    }

    const { apiVersion = "", kind, name } = target;
    const namespace = namespaceOf(metadata);
    if (params.enforceScaleTargetRef && isMissing(cluster, groupOf(apiVersion), kind, name, namespace)) {
      deny(
        `spec.scaleTargetRef names ${kind} "${name}" of apiVersion "${apiVersion}", but namespace ${namespace} is not known to have such a scalable workload; correct the reference, or create the workload first`,
        target,
        "name",
      );
    }
  },
});

function isMissing(cluster: Cluster, group: string, kind: string, name: string, namespace: string): boolean {
  switch (`${group}/${kind}`) {
    case "apps/Deployment":
      return !cluster.get("apps/Deployment", name, namespace);
    case "apps/ReplicaSet":
      return !cluster.get("apps/ReplicaSet", name, namespace);
    case "apps/StatefulSet":
      return !cluster.get("apps/StatefulSet", name, namespace);
    case "/ReplicationController":
      return !cluster.get("ReplicationController", name, namespace);
    default:
      // No other built-in kind scales. A custom resource, whose group has a dot, cannot be looked up by a run-time kind.
      return !group.includes(".");
  }
}
