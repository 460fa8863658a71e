import type { Cluster } from "../../kubernetes/cluster";
import { nonEmptyStringAt } from "../../kubernetes/review";
import { memoized } from "../../support/memo";

/** Every cluster has these namespaces. */
export const BUILT_IN_NAMESPACES: readonly string[] = ["default", "kube-system", "kube-public", "kube-node-lease"];

/** An object in a namespace shows that it exists, even if the Namespace itself was not given. */
export function hasNamespace(cluster: Cluster, name: string): boolean {
  return (
    BUILT_IN_NAMESPACES.includes(name) || cluster.get("Namespace", name) !== undefined || inhabited(cluster).has(name)
  );
}

const inhabited = memoized(
  ({ objects }: Cluster) => new Set(objects.map((object) => nonEmptyStringAt(object, "metadata", "namespace"))),
  new WeakMap(),
);
