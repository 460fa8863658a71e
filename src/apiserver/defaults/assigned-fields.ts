// The fields that the server assigns to a new object before it validates it. Unlike defaults, their values are not known.
import { isDeepStrictEqual } from "node:util";
import { kindOf } from "../../kubernetes/inventory";
import { itemPaths, objectAt } from "../../kubernetes/review";
import { type JsonObject, type JsonPath, valueAt } from "../../support/json";

/** The labels by which a Job finds its Pods. */
export const JOB_LABELS = ["controller-uid", "job-name"].flatMap((key) => [key, `batch.kubernetes.io/${key}`]);

/** `stored` has its defaults. A field that it sets is left out. */
export function assignedPathsOf(stored: JsonObject): JsonPath[] {
  const kind = kindOf(stored);
  const paths = kind === "Service" ? ofService(stored) : kind === "batch/Job" ? ofJob(stored) : [];
  return paths.filter((path) => valueAt(stored, ...path) === undefined);
}

function ofService(service: JsonObject): JsonPath[] {
  const { type, allocateLoadBalancerNodePorts, externalTrafficPolicy } = objectAt(service, "spec") ?? {};
  if (type === "ExternalName") return [];
  const isBalanced = type === "LoadBalancer";
  const hasNodePorts = type === "NodePort" || (isBalanced && allocateLoadBalancerNodePorts !== false);
  return [
    ...["clusterIP", "clusterIPs", "ipFamilies"].map((key) => ["spec", key]),
    ...(hasNodePorts ? itemPaths(service, "spec", "ports").map((port) => [...port, "nodePort"]) : []),
    ...(isBalanced && externalTrafficPolicy === "Local" ? [["spec", "healthCheckNodePort"]] : []),
  ];
}

function ofJob(job: JsonObject): JsonPath[] {
  if (valueAt(job, "spec", "manualSelector") === true) return [];
  const [own, ofTemplate] = [
    ["metadata", "labels"],
    ["spec", "template", "metadata", "labels"],
  ];
  // A Job without labels of its own shares its template's.
  const isShared = isDeepStrictEqual(valueAt(job, ...own), valueAt(job, ...ofTemplate));
  const labels = isShared ? [own, ofTemplate] : [ofTemplate];
  return [["spec", "selector"], ...labels.flatMap((path) => JOB_LABELS.map((key) => [...path, key]))];
}
