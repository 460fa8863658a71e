// Makes `.Capabilities.APIVersions.Has` answer as it would in a cluster.
import { BUILT_IN_KINDS, groupAndKind } from "../../kubernetes/kinds";
import { groupOf } from "../../kubernetes/review";
import type { Rewrite } from "./actions";

export const kubernetesVersion = "1.34.0";

const servedKinds = [
  ...Object.entries(BUILT_IN_KINDS),
  ["autoscaling/HorizontalPodAutoscaler", { version: "v1" }] as const,
].map(([key, { version }]) => ({ ...groupAndKind(key), version }));
const builtInGroups = new Set([...servedKinds.map(({ group }) => group), "extensions"]);
const HAS_ARGUMENT = /(?<=APIVersions\.Has\s+")[\w.]+\/v\w+(?=")/g;

/** Includes kinds as well as versions, as a cluster does, since charts test `Has "policy/v1/PodDisruptionBudget"`. */
export function servedApiVersions(others: readonly string[]): string[] {
  const builtIn = servedKinds.flatMap(({ group, version, kind }) => {
    const apiVersion = group === "" ? version : `${group}/${version}`;
    return [apiVersion, `${apiVersion}/${kind}`];
  });
  return [...new Set([...builtIn, ...others])];
}

/**
 * Offline, Helm reports every API version that Kubernetes ever had, and no flag removes one. A chart that tests for
 * "policy/v1beta1" is therefore rendered from a copy that tests for a version that never existed.
 */
export function withoutRemovedVersions(served: readonly string[]): Rewrite {
  const isRemoved = (version: string): boolean => builtInGroups.has(groupOf(version)) && !served.includes(version);
  return (text) => text.replace(HAS_ARGUMENT, (version) => (isRemoved(version) ? "-".repeat(version.length) : version));
}
