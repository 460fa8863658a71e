// The quota usage of one object, under each quota key.
import { type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { addQuantities, type Quantity, wholeQuantity, ZERO } from "../../../kubernetes/quantities";
import { arrayAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Resource } from "../../../kubernetes/cluster";
import { type Amounts, amountsAt, countAt, larger, combineAmounts, podAmounts } from "../../quota/amounts";

type Entry = readonly [key: string, amount: Quantity];

export const STORAGE_CLASS = ".storageclass.storage.k8s.io/";
export const DEVICE_CLASS = ".deviceclass.resource.k8s.io/";

const ONE = wholeQuantity(1);
const COMPUTE = ["cpu", "memory", "ephemeral-storage"];
/** The kinds whose plural is a key by itself, besides `count/PLURAL`. */
const COUNTED_BY_PLURAL = [
  "ConfigMap",
  "PersistentVolumeClaim",
  "ReplicationController",
  "ResourceQuota",
  "Secret",
  "Service",
];
/** A request for all devices of a class is charged the most that one claim can be allocated. */
const ALL_DEVICES = 32;

const USAGE_BY_KIND = new Map<string, (object: JsonObject) => Entry[]>([
  ["Pod", podUsage],
  ["PersistentVolumeClaim", claimUsage],
  ["Service", serviceUsage],
  ["resource.k8s.io/ResourceClaim", deviceUsage],
]);

export function countKeyOf({ group, plural }: Pick<Resource, "group" | "plural">): string {
  return group === "" ? `count/${plural}` : `count/${plural}.${group}`;
}

export function usageOf(kind: string, resource: Resource, object: JsonObject): Amounts {
  const counts = [countKeyOf(resource), ...(COUNTED_BY_PLURAL.includes(kind) ? [resource.plural] : [])];
  return new Map([...counts.map((key): Entry => [key, ONE]), ...(USAGE_BY_KIND.get(kind)?.(object) ?? [])]);
}

export function isExtendedResource(name: string): boolean {
  return name.includes("/") && !name.includes("kubernetes.io/");
}

function podUsage(pod: JsonObject): Entry[] {
  if (["Succeeded", "Failed"].includes(stringAt(pod, "status", "phase") ?? "")) return [];
  const overhead = amountsAt(pod, "spec", "overhead");
  const requests = [...combineAmounts([podAmounts(pod, "requests"), overhead], addQuantities)].flatMap(
    ([name, amount]) => {
      const isNative = COMPUTE.includes(name) || name.startsWith("hugepages-");
      const keys = isNative ? [name, `requests.${name}`] : isExtendedResource(name) ? [`requests.${name}`] : [];
      return keys.map((key): Entry => [key, amount]);
    },
  );
  // Overhead is added only to the limits that are set.
  const limits = [...podAmounts(pod, "limits")]
    .filter(([name, amount]) => COMPUTE.includes(name) && amount.nanos > 0n)
    .map(([name, amount]): Entry => [`limits.${name}`, addQuantities(amount, overhead.get(name) ?? ZERO)]);
  return [["pods", ONE], ...requests, ...limits];
}

function storageClassOf(claim: JsonObject): string | undefined {
  const annotation = stringAt(claim, "metadata", "annotations", "volume.beta.kubernetes.io/storage-class");
  return annotation ?? stringAt(claim, "spec", "storageClassName");
}

function claimUsage(claim: JsonObject): Entry[] {
  const sizes = [amountsAt(claim, "spec", "resources", "requests"), amountsAt(claim, "status", "allocatedResources")];
  const { nanos, format } = combineAmounts(sizes, larger).get("storage") ?? ZERO;
  const wholeBytes = { nanos: ((nanos + ONE.nanos - 1n) / ONE.nanos) * ONE.nanos, format };
  const storageClass = storageClassOf(claim) ?? "";
  const ofClass: Entry[] = [
    [`${storageClass}${STORAGE_CLASS}persistentvolumeclaims`, ONE],
    [`${storageClass}${STORAGE_CLASS}requests.storage`, wholeBytes],
  ];
  return [["requests.storage", wholeBytes], ...(storageClass === "" ? [] : ofClass)];
}

function serviceUsage(service: JsonObject): Entry[] {
  const type = stringAt(service, "spec", "type");
  if (type !== "NodePort" && type !== "LoadBalancer") return [];
  const allocates = type === "NodePort" || valueAt(service, "spec", "allocateLoadBalancerNodePorts") !== false;
  const ports = arrayAt(service, "spec", "ports").filter((port) => allocates || (countAt(port, "nodePort") ?? 0) > 0);
  return [
    ["services.nodeports", wholeQuantity(ports.length)],
    ["services.loadbalancers", type === "LoadBalancer" ? ONE : ZERO],
  ];
}

function deviceUsage(claim: JsonObject): Entry[] {
  const devicesOf = (option: Json | undefined): Amounts => {
    const count = stringAt(option, "allocationMode") === "All" ? ALL_DEVICES : (countAt(option, "count") ?? 1);
    const deviceClass = nonEmptyStringAt(option, "deviceClassName");
    return new Map(deviceClass === undefined ? [] : [[`${deviceClass}${DEVICE_CLASS}devices`, wholeQuantity(count)]]);
  };
  // Any one of a request's options may be chosen, so each class is charged for its largest.
  const requests = arrayAt(claim, "spec", "devices", "requests").map((request) =>
    combineAmounts([valueAt(request, "exactly"), ...arrayAt(request, "firstAvailable")].map(devicesOf), larger),
  );
  return [...combineAmounts(requests, addQuantities)];
}
