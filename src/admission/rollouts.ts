// One input may hold alternatives that are never applied together: a chart's install and its upgrade, and overlays.
import { groupedBy } from "../grouping";
import { valueAt } from "../json";
import { identityOf } from "../kubernetes/review";
import type { Manifest } from "../manifests";
import type { Release } from "../manifests/manifest";

/** Manifests that are applied together. */
export interface Rollout {
  readonly manifests: readonly Manifest[];
  /** Undefined if there is no chart among them. */
  readonly release: Release | undefined;
  /** In an upgrade: what the install left in the cluster, and the upgrade replaces. */
  readonly installed: readonly Manifest[];
}

export function rolloutsOf(manifests: readonly Manifest[]): Rollout[] {
  return withoutRivals(manifests).flatMap(byRelease);
}

/** A chart's object counts once, however many of its renderings differ. */
export function countObjects(manifests: readonly Manifest[]): number {
  return new Set(manifests.map((one) => (one.rendering?.releases ? one.rendering.root + identityKey(one) : one))).size;
}

function byRelease(manifests: readonly Manifest[]): Rollout[] {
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

/** Two charts or kustomizations that make the same object are rivals. Each is judged with all that is no rival of it. */
function withoutRivals(manifests: readonly Manifest[]): (readonly Manifest[])[] {
  const rivals = new Map<string, Set<string>>();
  const rendered = manifests.filter(({ rendering }) => rendering);
  for (const alike of groupedBy(rendered, identityKey)) {
    const roots = alike.flatMap(({ rendering }) => rendering?.root ?? []);
    for (const root of roots)
      rivals.set(root, new Set([...(rivals.get(root) ?? []), ...roots.filter((other) => other !== root)]));
  }

  const teams: Set<string>[] = [];
  for (const first of rivals.keys()) {
    if (teams.some((team) => team.has(first))) continue;
    const team = new Set([first]);
    const waiting = [...rivals.keys()].filter((root) => !teams.some((other) => other.has(root)));
    for (const root of [...waiting, ...rivals.keys()]) {
      if (![...team].some((member) => rivals.get(member)?.has(root))) team.add(root);
    }
    teams.push(team);
  }
  if (teams.length <= 1) return [manifests];
  return teams.map((team) => manifests.filter(({ rendering }) => !rendering || team.has(rendering.root)));
}

function identityKey({ document }: Manifest): string {
  return JSON.stringify(identityOf(document));
}
