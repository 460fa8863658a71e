// Charts or kustomizations that render one object differently are alternatives, and are never applied together.
import { basename } from "node:path";
import { groupBy, groupedBy } from "../../support/grouping";
import { identityOf } from "../../kubernetes/review";
import type { Manifest } from "../../manifests";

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
  return groups.map((roots) => ({
    manifests: manifests.filter(
      ({ rendering }) => !rendering || !alternatives.has(rendering.root) || roots.includes(rendering.root),
    ),
    guessed: new Set(roots.map((root) => basename(root))).size > 1 ? roots : [],
  }));
}

/** Maps the root of each chart or kustomization that has alternatives to their roots. */
function alternativesIn(manifests: readonly Manifest[]): Map<string, Set<string>> {
  const alternatives = new Map<string, Set<string>>();
  const rendered = manifests.filter(({ rendering }) => rendering);
  for (const copies of groupedBy(rendered, identityKey).filter((group) => group.length > 1)) {
    const forms = [...groupBy(copies, ({ rendering }) => rendering?.root ?? "")].map(
      ([root, made]) => [root, JSON.stringify(made.map(({ document }) => document))] as const,
    );
    for (const [root, form] of forms) {
      const others = forms.flatMap(([other, otherForm]) => (otherForm === form ? [] : [other]));
      if (others.length > 0) alternatives.set(root, new Set([...(alternatives.get(root) ?? []), ...others]));
    }
  }
  return alternatives;
}

export function identityKey({ document }: Manifest): string {
  return JSON.stringify(identityOf(document));
}
