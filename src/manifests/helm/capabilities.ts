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
const question = /(?<=APIVersions\.Has\s+")[\w.]+\/v\w+(?=")/g;

/** A cluster tells Helm of its kinds too, and charts ask for them: `Has "policy/v1/PodDisruptionBudget"`. */
export function servedApiVersions(others: readonly string[]): string[] {
  const builtIn = servedKinds.flatMap(({ group, version, kind }) => {
    const apiVersion = group === "" ? version : `${group}/${version}`;
    return [apiVersion, `${apiVersion}/${kind}`];
  });
  return [...new Set([...builtIn, ...others])];
}

/**
 * Offline, Helm claims every version that Kubernetes ever had, and no flag takes one away. So a chart that asks for
 * "policy/v1beta1" is rendered from a copy that asks for a version which never existed.
 */
export function withoutRemovedVersions(served: readonly string[]): Rewrite {
  const isRemoved = (version: string): boolean => builtInGroups.has(groupOf(version)) && !served.includes(version);
  return (text) => text.replace(question, (version) => (isRemoved(version) ? "-".repeat(version.length) : version));
}
