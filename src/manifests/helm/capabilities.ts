// Makes `.Capabilities.APIVersions.Has` answer as it would in a cluster.
import type { ServerProfile } from "../../kubernetes/profiles";
import { builtInGroups, servedKindsOf } from "../../kubernetes/profiles/apis";
import { groupOf } from "../../kubernetes/review";
import type { Rewrite } from "./actions";

const HAS_ARGUMENT = /(?<=APIVersions\.Has\s+")[\w.]+\/v\w+(?=")/g;

/** Includes kinds as well as versions, as a cluster does, since charts test `Has "policy/v1/PodDisruptionBudget"`. */
export function servedApiVersions(profile: ServerProfile, others: readonly string[]): string[] {
  const builtIn = Object.entries(servedKindsOf(profile)).flatMap(([apiVersion, kinds]) => [
    apiVersion,
    ...kinds.map((kind) => `${apiVersion}/${kind}`),
  ]);
  return [...new Set([...builtIn, ...others])];
}

/**
 * Offline, Helm reports every API version that Kubernetes ever had, and no flag removes one. A chart that tests for
 * "policy/v1beta1" is therefore rendered from a copy that tests for a version that never existed.
 */
export function withoutRemovedVersions(served: readonly string[]): Rewrite {
  const isBuiltIn = (group: string): boolean => group === "extensions" || builtInGroups().has(group);
  const isRemoved = (version: string): boolean => isBuiltIn(groupOf(version)) && !served.includes(version);
  return (text) => text.replace(HAS_ARGUMENT, (version) => (isRemoved(version) ? "-".repeat(version.length) : version));
}
