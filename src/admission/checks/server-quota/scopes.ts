// Decides whether an object is within a ResourceQuota's scopes.
import { type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { meetsRequirement } from "../../../kubernetes/selectors";
import { amountsAt, containersOf } from "../../quota/amounts";

/** `scopes` and `scopeSelector` as one list of requirements, all of which must hold. */
export function scopesOf(quota: JsonObject | undefined): Json[] {
  return [
    ...arrayAt(quota, "spec", "scopes").map((scopeName) => ({ scopeName, operator: "Exists" })),
    ...arrayAt(quota, "spec", "scopeSelector", "matchExpressions"),
  ];
}

export function isInScope(scope: Json, kind: string, object: JsonObject): boolean {
  const name = stringAt(scope, "scopeName");
  if (kind === "PersistentVolumeClaim" && name === "VolumeAttributesClass") {
    return meetsRequirement(scope, nonEmptyStringAt(object, "spec", "volumeAttributesClassName"));
  }
  if (kind !== "Pod") return false;
  switch (name) {
    case "Terminating":
    case "NotTerminating":
      return (valueAt(object, "spec", "activeDeadlineSeconds") !== undefined) === (name === "Terminating");
    case "BestEffort":
    case "NotBestEffort":
      return isBestEffort(object) === (name === "BestEffort");
    case "PriorityClass":
      return meetsRequirement(scope, nonEmptyStringAt(object, "spec", "priorityClassName"));
    case "CrossNamespacePodAffinity":
      return looksAtOtherNamespaces(object);
    default:
      return false;
  }
}

function isBestEffort(pod: JsonObject): boolean {
  const lists = objectAt(pod, "spec", "resources")
    ? ["requests", "limits"].map((side) => amountsAt(pod, "spec", "resources", side))
    : containersOf(pod).flatMap(({ requests, limits }) => [requests, limits]);
  return lists.every((list) => ["cpu", "memory"].every((name) => (list.get(name)?.nanos ?? 0n) === 0n));
}

function looksAtOtherNamespaces(pod: JsonObject): boolean {
  const terms = ["podAffinity", "podAntiAffinity"].flatMap((field) => {
    const affinity = valueAt(pod, "spec", "affinity", field);
    const preferred = arrayAt(affinity, "preferredDuringSchedulingIgnoredDuringExecution");
    return [
      ...arrayAt(affinity, "requiredDuringSchedulingIgnoredDuringExecution"),
      ...preferred.map((weighted) => valueAt(weighted, "podAffinityTerm")),
    ];
  });
  return terms.some((term) => arrayAt(term, "namespaces").length > 0 || objectAt(term, "namespaceSelector"));
}
