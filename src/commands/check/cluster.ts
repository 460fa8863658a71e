// The cluster that `check` checks against: a live one or its snapshot, and the objects of `--cluster`.
import { constraintLookups } from "../../admission/checks/server-gatekeeper/synced-objects";
import { inNamespace } from "../../admission/context/submissions";
import { identityKey } from "../../admission/context/overlays";
import type { CheckRequest } from "../../admission/pipeline";
import type { Selection } from "../../admission/selection";
import { joinSets, type Manifest, type ManifestSet } from "../../manifests";
import { CLUSTER_SOURCE } from "../../manifests/manifest";
import { readRunning } from "../../project/cluster/running";
import { detectServer } from "../../project/cluster/server";
import { snapshotAmong } from "../../project/cluster/sources";
import { readState } from "../../project/cluster/state";
import type { DetectedServer } from "../../project/profile";
import { UserError } from "../../support/errors";
import { type ClusterReader, Kubectl } from "../../toolchain/kubectl";

export { StateForCharts } from "../../project/cluster/charts";
export { renderClusterPaths } from "../../project/cluster/sources";

export interface ClusterOptions {
  readonly cluster?: readonly string[];
  readonly context?: string;
  readonly live?: boolean;
  readonly as?: string;
  readonly namespace?: string;
}

export interface Server {
  readonly reader: ClusterReader;
  readonly detected: DetectedServer;
}

export async function serverOf({ cluster = [], context }: ClusterOptions): Promise<Server | undefined> {
  const snapshot = snapshotAmong(cluster);
  if (context === undefined) return snapshot && { reader: snapshot, detected: snapshot.snapshot.server };
  if (snapshot)
    throw new UserError(`${snapshot.name} is a snapshot, and so describes a whole cluster; give it or --context`);
  const kubectl = new Kubectl(context);
  return { reader: kubectl, detected: await detectServer(kubectl) };
}

/** `files` override the server's objects, so that they can describe a planned change to the cluster. */
export async function withServerState(
  { input, cluster: files }: Pick<CheckRequest, "input" | "cluster">,
  reader: ClusterReader,
  { instances, checks, policyOfKind }: Selection,
  { namespace, as, live }: ClusterOptions,
): Promise<Pick<CheckRequest, "input" | "cluster" | "listed" | "unlisted">> {
  const given = namespace === undefined ? input.manifests : inNamespace(input.manifests, namespace, files.manifests);
  const evaluates = (kind: string): boolean => checks.some(({ check }) => check.policyKinds?.test(kind));
  const planned = [...files.manifests, ...given];
  const running = live ? await readRunning(reader, { instances, evaluates, planned, namespace }) : undefined;
  const { listed, unlisted, ...state } = await readState(reader, {
    manifests: [...(running?.manifests ?? []), ...given],
    planned: files.manifests,
    lookups: [...new Set(instances.flatMap(({ policy }) => policy.lookups))],
    lookupsOf: evaluates("constraints.gatekeeper.sh/")
      ? (policies): Promise<string[]> => constraintLookups(policies, policyOfKind)
      : undefined,
    rbac: as !== undefined,
  });
  const cluster = joinSets([running?.state ?? {}, state, files]);
  if (!running) return { input, cluster, listed, unlisted };

  // An object that a manifest is about to replace is checked as that manifest.
  const replaced = new Set(inNamespace(given, "default", cluster.manifests).map(identityKey));
  const manifests = running.manifests.filter((one) => !replaced.has(identityKey(one)));
  const skipped = [...new Map(cluster.skipped.map((note) => [JSON.stringify(note), note])).values()];
  return { input: withRunning(input, manifests), cluster: { ...cluster, skipped }, listed, unlisted };
}

function withRunning(input: ManifestSet, manifests: readonly Manifest[]): ManifestSet {
  const content = joinSets([{ manifests }]);
  return {
    ...joinSets([content, input]),
    paths: [{ is: "read", file: CLUSTER_SOURCE.name, content }, ...(input.paths ?? [])],
  };
}
