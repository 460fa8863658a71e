// Charts or kustomizations that render one object differently are alternatives, and are never applied together. Nor is
// one applied together with a base, a subchart or a file that it includes.
import { basename } from "node:path";
import { groupBy, groupedBy } from "../../support/grouping";
import { identityOf } from "../../kubernetes/review";
import { type Manifest, originOf } from "../../manifests/manifest";

/** Manifests that are applied together. */
export interface OverlayGroup {
  readonly manifests: readonly Manifest[];
  /** The charts and kustomizations that were grouped by a guess, because their folder names differ. */
  readonly guessed: readonly string[];
}

/** Groups each chart or kustomization with all that do not conflict with it. `apps/prod` goes with `infra/prod`. */
export function overlayGroupsOf(manifests: readonly Manifest[]): OverlayGroup[] {
  const alternatives = alternativesIn(manifests);
  const conflicting = [...alternatives.keys()];
  if (conflicting.length === 0) return [{ manifests, guessed: [] }];

  const groups: string[][] = [];
  const isPlaced = (root: string): boolean => groups.some((roots) => roots.includes(root));
  // Folders that share a name are grouped first, so that a guess cannot separate them.
  const byName = groupedBy(conflicting, (root) => basename(root)).sort((a, b) => b.length - a.length);
  for (const [first, sameName] of byName.flatMap((copies) => copies.map((root) => [root, copies] as const))) {
    if (isPlaced(first)) continue;
    const roots: string[] = [];
    for (const root of new Set([
      first,
      ...sameName,
      ...conflicting.filter((other) => !isPlaced(other)),
      ...conflicting,
    ])) {
      if (!roots.some((member) => alternatives.get(member)?.has(root))) roots.push(root);
    }
    groups.push(roots);
  }
  const wasIncluded = new Set(manifests.filter(({ includedBy }) => includedBy).map(originOf));
  const isOverlay = (root: string): boolean =>
    !wasIncluded.has(root) && [...(alternatives.get(root) ?? [])].some((other) => !wasIncluded.has(other));
  return groups.map((roots) => {
    const overlays = roots.filter(isOverlay);
    return {
      manifests: manifests.filter((one) => !alternatives.has(originOf(one)) || roots.includes(originOf(one))),
      guessed: new Set(overlays.map((root) => basename(root))).size > 1 ? overlays : [],
    };
  });
}

/** Maps the root of each chart or kustomization that has alternatives to their roots. */
function alternativesIn(manifests: readonly Manifest[]): Map<string, Set<string>> {
  const alternatives = new Map<string, Set<string>>();
  const add = (root: string, other: string): void => {
    alternatives.set(root, (alternatives.get(root) ?? new Set<string>()).add(other));
  };
  const rendered = manifests.filter(({ rendering }) => rendering);
  for (const copies of groupedBy(rendered, identityKey).filter((group) => group.length > 1)) {
    const forms = [...groupBy(copies, ({ rendering }) => rendering?.root ?? "")].map(
      ([root, made]) => [root, JSON.stringify(made.map(({ document }) => document))] as const,
    );
    for (const [root, form] of forms) {
      for (const [other, otherForm] of forms) if (otherForm !== form) add(root, other);
    }
  }
  for (const manifest of manifests) {
    for (const owner of manifest.includedBy ?? []) {
      add(originOf(manifest), owner);
      add(owner, originOf(manifest));
    }
  }
  return alternatives;
}

export function identityKey({ document }: Manifest): string {
  return JSON.stringify(identityOf(document));
}
