// Finds keys that the server accepts in a ResourceQuota but never counts anything under.
import { stringAt } from "../../../support/json";
import { BUILT_IN_KINDS, groupAndKind, pluralOf } from "../../../kubernetes/kinds";
import type { Cluster } from "../../../kubernetes/cluster";
import { listText } from "../../../support/wording";
import type { CheckFinding, Submission } from "../../context";
import type { Demand } from "./demands";
import { amountOn, type Quota } from "./ledger";
import { countKeyOf, DEVICE_CLASS, isExtendedResource, STORAGE_CLASS } from "./object-usage";

interface IneffectiveKey {
  readonly reason: string;
  /** The key that the author probably meant. */
  readonly meant?: string | undefined;
}

const BUILT_IN = Object.entries(BUILT_IN_KINDS).map(([key, { namespaced }]) => {
  const { group, kind } = groupAndKind(key);
  return { group, singular: kind.toLowerCase(), plural: pluralOf(kind), namespaced };
});

/** Reports at the quota if it is among the checked objects, and otherwise at the objects it was meant to limit. */
export function ineffectiveKeyFindings(
  quota: Quota,
  checked: Submission | undefined,
  demands: readonly Demand[],
  cluster: Cluster,
): CheckFinding[] {
  return [...quota.hard.keys()].flatMap((key): CheckFinding[] => {
    const ineffective = diagnoseKey(key, cluster) ?? outOfScope(key, quota);
    if (!ineffective) return [];
    const { reason, meant } = ineffective;
    const isRedundant = meant !== undefined && quota.hard.has(meant);
    const fix =
      meant === undefined ? "remove it" : isRedundant ? `remove it, as ${meant} does the work` : `name it ${meant}`;
    if (checked) {
      const message = `the key ${key} is never enforced: ${reason}; ${fix}`;
      return [{ submission: checked, level: "warn", message, path: ["spec", "hard", key] }];
    }
    if (meant === undefined || isRedundant) return [];
    const message = `ResourceQuota "${quota.name}" does not limit this, as its key ${key} is never enforced: ${reason}; ${fix}`;
    return demands
      .filter(({ chargesFor, count }) => amountOn({ quota, key: meant }, chargesFor(count)).nanos > 0n)
      .map(({ submission, aboutPods }) => ({
        submission,
        level: "warn",
        message,
        path: ["metadata", "name"],
        aboutPods,
      }));
  });
}

function diagnoseKey(key: string, cluster: Cluster): IneffectiveKey | undefined {
  // The server's validation already refuses an unknown key that has no slash.
  if (!key.includes("/")) return undefined;
  if (key.startsWith("count/")) return diagnoseCountKey(key, cluster);
  const [prefix = "", last = ""] = key.split(/(?<=\/)/);
  if (prefix.endsWith(DEVICE_CLASS)) {
    return last === "devices"
      ? undefined
      : { reason: "a DeviceClass is limited only by devices", meant: `${prefix}devices` };
  }
  if (/\.storage-?class/i.test(prefix)) {
    const keys = ["requests.storage", "persistentvolumeclaims"];
    if (prefix.endsWith(STORAGE_CLASS) && keys.includes(last)) return undefined;
    const meant = `${prefix.replace(/\.storage-?class.*/i, STORAGE_CLASS)}${last.includes("storage") ? "requests.storage" : "persistentvolumeclaims"}`;
    return { reason: `a StorageClass is limited only by ${listText(keys)}, after CLASS${STORAGE_CLASS}`, meant };
  }
  if (!isExtendedResource(key)) return { reason: "no resource under kubernetes.io is counted" };
  if (key.startsWith("requests.")) return undefined;
  return {
    reason: "an extended resource is counted only by its requests",
    meant: `requests.${key.replace(/^(limits?|request)\./, "")}`,
  };
}

function diagnoseCountKey(key: string, cluster: Cluster): IneffectiveKey | undefined {
  const [written = "", ...groupParts] = key.slice("count/".length).split(".");
  const group = groupParts.join(".");
  const custom = cluster.list("apiextensions.k8s.io/CustomResourceDefinition").map((crd) => ({
    group: stringAt(crd, "spec", "group") ?? "",
    singular: stringAt(crd, "spec", "names", "kind")?.toLowerCase(),
    plural: stringAt(crd, "spec", "names", "plural") ?? "",
    namespaced: stringAt(crd, "spec", "scope") !== "Cluster",
  }));
  const alike = [...BUILT_IN, ...custom].filter(({ singular, plural }) =>
    [singular, plural].includes(written.toLowerCase()),
  );
  const exact = alike.find((resource) => countKeyOf(resource) === key);
  if (exact) return exact.namespaced ? undefined : { reason: "that kind is in no namespace" };

  // A custom group has a dot in its name, and may have kinds whose CRDs were not given.
  const inGroup = alike.find((resource) => resource.group === group);
  const mayBeCustom =
    group.includes(".") && !/^v\d/.test(group) && !BUILT_IN.some((resource) => resource.group === group);
  if (mayBeCustom && !inGroup) return undefined;
  const meant = inGroup ?? alike[0];
  return { reason: "it names no kind by its plural and its API group", meant: meant && countKeyOf(meant) };
}

function outOfScope(key: string, { scopes }: Quota): IneffectiveKey | undefined {
  const isForClaims = scopes.some((scope) => stringAt(scope, "scopeName") === "VolumeAttributesClass");
  const countsPods = key === "count/pods" || key.startsWith("requests.");
  if (scopes.length === 0 || isForClaims || !key.includes("/") || countsPods) return undefined;
  return { reason: "the quota's scopes let it count only Pods" };
}
