// The defaults of the kinds that create and scale Pods.
import { type JsonObject, valueAt } from "../../support/json";
import { objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import { at, each, type Edit, filling, fillingBlank, inTurn } from "./edits";

const MAX_INT32 = 2 ** 31 - 1;

function rollingUpdate(defaults: JsonObject): Edit {
  return inTurn(filling({ type: "RollingUpdate" }), (strategy) =>
    strategy.type === "RollingUpdate" ? at("rollingUpdate", filling(defaults))(strategy) : strategy,
  );
}

/** Unlike other workloads, a StatefulSet gets no default `rollingUpdate` if its strategy's type is written. */
const statefulSetStrategy: Edit = (strategy) =>
  "type" in strategy && !("rollingUpdate" in strategy) ? strategy : rollingUpdate({ partition: 0 })(strategy);

function templateLabelsOf(workload: JsonObject): JsonObject | undefined {
  const labels = objectAt(workload, "spec", "template", "metadata", "labels");
  // Labels of the wrong type are not copied, so that the error is reported only once.
  return labels && Object.values(labels).every((value) => typeof value === "string") ? labels : undefined;
}

const labelsFromTemplate: Edit = (workload) =>
  at("metadata", filling({ labels: templateLabelsOf(workload) }))(workload);

/** The labels by which a Job finds its Pods, except for the two that hold its uid. */
export function jobLabels(name: string | undefined): Edit {
  return at("metadata.labels", filling({ "job-name": name, "batch.kubernetes.io/job-name": name }));
}

/** A CronJob's template does not get these defaults until it becomes a Job. */
function job(written: JsonObject): JsonObject {
  const has = (key: string): boolean => valueAt(written, "spec", key) !== undefined;
  const name =
    valueAt(written, "spec", "manualSelector") === true ? undefined : nonEmptyStringAt(written, "metadata", "name");
  const spec = filling({
    completions: has("parallelism") ? undefined : 1,
    parallelism: 1,
    backoffLimit: has("backoffLimitPerIndex") ? MAX_INT32 : 6,
    completionMode: "NonIndexed",
    manualSelector: false,
    podReplacementPolicy: has("podFailurePolicy") ? "Failed" : "TerminatingOrFailed",
    suspend: false,
  });
  return inTurn(at("spec", spec), at("spec.template", jobLabels(name)), labelsFromTemplate)(written);
}

const SCALE_UP = {
  stabilizationWindowSeconds: 0,
  selectPolicy: "Max",
  policies: [
    { type: "Pods", value: 4, periodSeconds: 15 },
    { type: "Percent", value: 100, periodSeconds: 15 },
  ],
};
const SCALE_DOWN = { selectPolicy: "Max", policies: [{ type: "Percent", value: 100, periodSeconds: 15 }] };
const CPU_METRIC = {
  type: "Resource",
  resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 80 } },
};

export const WORKLOAD_DEFAULTS: Readonly<Record<string, Edit>> = {
  "apps.v1.DaemonSetSpec": filling({ revisionHistoryLimit: 10 }),
  "apps.v1.DaemonSetUpdateStrategy": rollingUpdate({ maxUnavailable: 1, maxSurge: 0 }),
  "apps.v1.DeploymentSpec": filling({ replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600 }),
  "apps.v1.DeploymentStrategy": rollingUpdate({ maxUnavailable: "25%", maxSurge: "25%" }),
  "apps.v1.ReplicaSetSpec": filling({ replicas: 1 }),
  "apps.v1.StatefulSetSpec": inTurn(
    filling({ replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: "OrderedReady" }),
    at("persistentVolumeClaimRetentionPolicy", filling({ whenDeleted: "Retain", whenScaled: "Retain" })),
    each("volumeClaimTemplates", filling({ apiVersion: "v1", kind: "PersistentVolumeClaim" })),
  ),
  "apps.v1.StatefulSetUpdateStrategy": statefulSetStrategy,
  "autoscaling.v1.HorizontalPodAutoscalerSpec": filling({ minReplicas: 1, targetCPUUtilizationPercentage: 80 }),
  "autoscaling.v2.HorizontalPodAutoscalerSpec": filling({ minReplicas: 1, metrics: [CPU_METRIC] }),
  "autoscaling.v2.HorizontalPodAutoscalerBehavior": inTurn(
    at("scaleUp", filling(SCALE_UP)),
    at("scaleDown", filling(SCALE_DOWN)),
  ),
  "batch.v1.CronJobSpec": filling({
    concurrencyPolicy: "Allow",
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
  }),
  "batch.v1.Job": job,
  "batch.v1.PodFailurePolicyOnPodConditionsPattern": fillingBlank("status", "True"),
  "core.v1.ReplicationController": inTurn(labelsFromTemplate, (controller) =>
    at("spec", filling({ selector: templateLabelsOf(controller) }))(controller),
  ),
};
