// One input may hold alternatives that are never applied together: a chart's install and its upgrade, and overlays.
import type { Manifest } from "../../manifests";
import { appliesServerSide, helmRoleOf, isHookDeleted, outlastsInstall } from "../../manifests/helm/roles";
import type { Release } from "../../manifests/manifest";
import { podPathOf } from "../../kubernetes/pods";
import { kindOf } from "../../kubernetes/inventory";
import type { ApplySettings } from "../../model/apply-settings";
import { once } from "../../support/memo";
import { identityKey, type OverlayGroup, overlayGroupsOf } from "./overlays";

/** Manifests that are applied together: one group of overlays, as either the install or the upgrade of its charts. */
export interface ApplySet extends OverlayGroup {
  /** Undefined if none of the manifests comes from a chart. */
  readonly release: Release | undefined;
  /** For an upgrade, the objects that the install has left and that the upgrade replaces or may need. */
  readonly installed: readonly Manifest[];
  /** The objects of crds/ that Helm does not send. They are not among the `manifests`. */
  readonly unsent: readonly Manifest[];
}

const RELEASES: readonly Release[] = ["install", "upgrade"];

export function applySetsOf(
  manifests: readonly Manifest[],
  state: readonly Manifest[] = [],
  { mode }: ApplySettings = {},
): ApplySet[] {
  const existing = once(() => new Set(state.map(identityKey)));
  // An upgrade ignores crds/. An install can change a CRD that exists only with a server-side apply.
  const isUnsent = (manifest: Manifest): boolean => {
    const helm = helmRoleOf(manifest) === "crd" ? manifest.rendering?.helm : undefined;
    if (!helm) return false;
    return helm.stored !== undefined || (!appliesServerSide(helm, mode) && existing().has(identityKey(manifest)));
  };
  return overlayGroupsOf(manifests).flatMap(({ manifests: together, guessed }): ApplySet[] => {
    const releases = RELEASES.filter((one) => together.some(({ rendering }) => rendering?.releases?.includes(one)));
    if (releases.length === 0) return [{ manifests: together, guessed, release: undefined, installed: [], unsent: [] }];
    const [sent, unsent] = [together.filter((one) => !isUnsent(one)), together.filter(isUnsent)];
    return releases.map((release) => ({
      manifests: inRelease(release, sent),
      guessed,
      release,
      installed: release === "upgrade" ? leftByInstall(sent) : [],
      unsent: inRelease(release, unsent),
    }));
  });
}

function inRelease(release: Release, manifests: readonly Manifest[]): Manifest[] {
  return manifests.filter(({ rendering }) => rendering?.releases?.includes(release) ?? true);
}

function leftByInstall(manifests: readonly Manifest[]): Manifest[] {
  const upgraded = new Set(inRelease("upgrade", manifests).map(identityKey));
  return inRelease("install", manifests).filter((manifest) => {
    if (!manifest.rendering?.releases || !outlastsInstall(manifest)) return false;
    const isAppliedAgain = upgraded.has(identityKey(manifest));
    if (helmRoleOf(manifest) !== "hook") return isAppliedAgain;
    // A hook's Pods have finished, so they matter only if they are in the way.
    if (podPathOf(kindOf(manifest.document)))
      return isAppliedAgain && !isHookDeleted(manifest.document, "before-hook-creation");
    return true;
  });
}
