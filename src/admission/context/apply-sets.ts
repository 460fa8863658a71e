// One input may hold alternatives that are never applied together: a chart's install and its upgrade, and overlays.

import { valueAt } from "../../support/json";

import type { Manifest } from "../../manifests";
import type { Release } from "../../manifests/manifest";
import { identityKey, type OverlayGroup, overlayGroupsOf } from "./overlays";

/** Manifests that are applied together: one group of overlays, as either the install or the upgrade of its charts. */
export interface ApplySet extends OverlayGroup {
  /** Undefined if none of the manifests comes from a chart. */
  readonly release: Release | undefined;
  /** For an upgrade, the objects that the install created and that the upgrade replaces. */
  readonly installed: readonly Manifest[];
}

export function applySetsOf(manifests: readonly Manifest[]): ApplySet[] {
  return overlayGroupsOf(manifests).flatMap(({ manifests: together, guessed }) =>
    byRelease(together).map((applySet) => ({ ...applySet, guessed })),
  );
}

function byRelease(manifests: readonly Manifest[]): Omit<ApplySet, "guessed">[] {
  if (!manifests.some(({ rendering }) => rendering?.releases))
    return [{ manifests, release: undefined, installed: [] }];
  const [install = [], upgrade = []] = (["install", "upgrade"] as const).map((release) =>
    manifests.filter(({ rendering }) => rendering?.releases?.includes(release) ?? true),
  );
  // Helm deletes a hook's object before creating it again, so a hook is never updated.
  const isHook = ({ document }: Manifest): boolean =>
    valueAt(document, "metadata", "annotations", "helm.sh/hook") !== undefined;
  const upgraded = new Set(upgrade.map(identityKey));
  const installed = install.filter((one) => one.rendering?.releases && !isHook(one) && upgraded.has(identityKey(one)));
  return [
    { manifests: install, release: "install", installed: [] },
    { manifests: upgrade, release: "upgrade", installed },
  ];
}
