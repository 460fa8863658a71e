// One input may hold alternatives that are never applied together: a chart's install and its upgrade, and overlays.

import { valueAt } from "../../support/json";

import type { Manifest } from "../../manifests";
import type { Release } from "../../manifests/manifest";
import { identityKey, type OverlayGroup, overlayGroupsOf } from "./overlays";

/** A lineup, as one release of its charts. */
export interface ApplySet extends OverlayGroup {
  /** Undefined if there is no chart among them. */
  readonly release: Release | undefined;
  /** In an upgrade: what the install left in the cluster, and the upgrade replaces. */
  readonly installed: readonly Manifest[];
}

export function applySetsOf(manifests: readonly Manifest[]): ApplySet[] {
  return overlayGroupsOf(manifests).flatMap(({ manifests: together, guessed }) =>
    byRelease(together).map((rollout) => ({ ...rollout, guessed })),
  );
}

/** A chart's object counts once, however many of its renderings differ. */
export function countObjects(manifests: readonly Manifest[]): number {
  return new Set(manifests.map((one) => (one.rendering?.releases ? one.rendering.root + identityKey(one) : one))).size;
}

function byRelease(manifests: readonly Manifest[]): Omit<ApplySet, "guessed">[] {
  if (!manifests.some(({ rendering }) => rendering?.releases))
    return [{ manifests, release: undefined, installed: [] }];
  const [install = [], upgrade = []] = (["install", "upgrade"] as const).map((release) =>
    manifests.filter(({ rendering }) => rendering?.releases?.includes(release) ?? true),
  );
  // Helm deletes a hook's object before it makes the next one.
  const isHook = ({ document }: Manifest): boolean =>
    valueAt(document, "metadata", "annotations", "helm.sh/hook") !== undefined;
  const upgraded = new Set(upgrade.map(identityKey));
  const installed = install.filter((one) => one.rendering?.releases && !isHook(one) && upgraded.has(identityKey(one)));
  return [
    { manifests: install, release: "install", installed: [] },
    { manifests: upgrade, release: "upgrade", installed },
  ];
}
