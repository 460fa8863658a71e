// How many Pods a workload runs, and which claims come with them.
import { type Json, type JsonObject, type JsonPath, stringAt, valueAt } from "../../support/json";
import { podPathOf, replicaPathsOf } from "../../kubernetes/pods";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import { matchesSelector, meetsRequirement } from "../../kubernetes/selectors";
import { countAt } from "./amounts";

export interface ClaimTemplate {
  readonly claim: JsonObject;
  /** The path from the root of the Pod or the workload. */
  readonly path: JsonPath;
}

export function isWorkload(kind: string): boolean {
  return kind !== "Pod" && podPathOf(kind) !== undefined;
}

/** How many Pods a workload runs at once. If no Node is known, a DaemonSet is assumed to run one. */
export function wantedReplicas(kind: string, workload: JsonObject, nodes: readonly JsonObject[]): number {
  if (kind === "apps/DaemonSet") {
    const spec = valueAt(workload, "spec", "template", "spec");
    return nodes.length > 0 ? nodes.filter((node) => runsOn(spec, node)).length : 1;
  }
  const suspensions = [
    valueAt(workload, "spec", "suspend"),
    valueAt(workload, "spec", "jobTemplate", "spec", "suspend"),
  ];
  if (suspensions.includes(true)) return 0;
  const [wanted = 1, needed = Infinity] = replicaPathsOf(kind).map((path) => countAt(workload, ...path));
  return Math.min(wanted, needed);
}

/** How many Pods an existing workload has. A CronJob's Pods are counted under its Jobs. */
export function runningReplicas(kind: string, workload: JsonObject, nodes: readonly JsonObject[]): number {
  if (kind === "batch/CronJob" || hasFinished(workload)) return 0;
  const reported = ["replicas", "active", "currentNumberScheduled"].map((field) => countAt(workload, "status", field));
  // A controller leaves a count of zero out of the status that it writes.
  const isReported = countAt(workload, "status", "observedGeneration") !== undefined;
  return reported.find((count) => count !== undefined) ?? (isReported ? 0 : wantedReplicas(kind, workload, nodes));
}

export function hasFinished(job: JsonObject | undefined): boolean {
  return arrayAt(job, "status", "conditions").some(
    (condition) =>
      ["Complete", "Failed"].includes(stringAt(condition, "type") ?? "") && stringAt(condition, "status") === "True",
  );
}

/** A StatefulSet's claim templates. Each replica gets one claim from each, which outlives the replica. */
export function statefulSetClaims(kind: string, workload: JsonObject): ClaimTemplate[] {
  const path = ["spec", "volumeClaimTemplates"];
  const templates = kind === "apps/StatefulSet" ? arrayAt(workload, ...path) : [];
  return templates.map((template, index) => ({ claim: objectAt(template) ?? {}, path: [...path, index] }));
}

/** The claim templates of a Pod's ephemeral volumes. These claims are deleted with the Pod. */
export function ephemeralClaims(pod: JsonObject): ClaimTemplate[] {
  return arrayAt(pod, "spec", "volumes").flatMap((volume, index) => {
    const path = ["ephemeral", "volumeClaimTemplate"];
    const claim = objectAt(volume, ...path);
    return claim ? [{ claim, path: ["spec", "volumes", index, ...path] }] : [];
  });
}

function runsOn(spec: Json | undefined, node: JsonObject): boolean {
  const labels = valueAt(node, "metadata", "labels");
  const required = valueAt(spec, "affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution");
  const name = stringAt(node, "metadata", "name");
  const meetsTerm = (term: Json): boolean =>
    arrayAt(term, "matchExpressions").every((one) =>
      meetsNodeRequirement(one, stringAt(labels, stringAt(one, "key") ?? "")),
    ) && arrayAt(term, "matchFields").every((one) => meetsRequirement(one, name));
  return (
    (nonEmptyStringAt(spec, "nodeName") ?? name) === name &&
    matchesSelector({ matchLabels: valueAt(spec, "nodeSelector") ?? null }, labels) &&
    (required === undefined || arrayAt(required, "nodeSelectorTerms").some(meetsTerm)) &&
    arrayAt(node, "spec", "taints").every(
      (taint) => !blocksDaemonSet(taint) || arrayAt(spec, "tolerations").some((one) => tolerates(one, taint)),
    )
  );
}

function meetsNodeRequirement(requirement: Json, label: string | undefined): boolean {
  const [operator, bound] = [stringAt(requirement, "operator"), Number(stringAt(requirement, "values", 0))];
  if (operator === "Gt") return Number(label) > bound;
  return operator === "Lt" ? Number(label) < bound : meetsRequirement(requirement, label);
}

/** A DaemonSet's Pods are given tolerations for the taints that report a Node's condition. */
function blocksDaemonSet(taint: Json): boolean {
  return (
    stringAt(taint, "effect") !== "PreferNoSchedule" &&
    !(stringAt(taint, "key") ?? "").startsWith("node.kubernetes.io/")
  );
}

function tolerates(toleration: Json, taint: Json): boolean {
  const allows = (field: string): boolean =>
    [undefined, nonEmptyStringAt(taint, field)].includes(nonEmptyStringAt(toleration, field));
  const allowsValue =
    stringAt(toleration, "operator") === "Exists" ||
    nonEmptyStringAt(toleration, "value") === nonEmptyStringAt(taint, "value");
  return allows("key") && allows("effect") && allowsValue;
}
