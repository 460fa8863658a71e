// Charts or kustomizations that make the same object differently are rivals, and are never applied together.
import { basename } from "node:path";
import { groupBy, groupedBy } from "../../support/grouping";
import { identityOf } from "../../kubernetes/review";
import type { Manifest } from "../../manifests";

/** Manifests that are applied together. */
export interface OverlayGroup {
  readonly manifests: readonly Manifest[];
  /** Its charts and kustomizations that have rivals, if nothing says that these are the ones that go together. */
  readonly guessed: readonly string[];
}

/** Each chart or kustomization is in at least one, with all that is no rival of it. `apps/prod` goes with `infra/prod`. */
export function overlayGroupsOf(manifests: readonly Manifest[]): OverlayGroup[] {
  const rivals = rivalsIn(manifests);
  const contested = [...rivals.keys()];
  if (contested.length === 0) return [{ manifests, guessed: [] }];

  const teams: string[][] = [];
  const isPlaced = (root: string): boolean => teams.some((team) => team.includes(root));
  // Those that have namesakes choose first, so that a guess does not take one of them away.
  const byName = groupedBy(contested, (root) => basename(root)).sort((a, b) => b.length - a.length);
  for (const [first, namesakes] of byName.flatMap((alike) => alike.map((root) => [root, alike] as const))) {
    if (isPlaced(first)) continue;
    const team: string[] = [];
    for (const root of new Set([first, ...namesakes, ...contested.filter((other) => !isPlaced(other)), ...contested])) {
      if (!team.some((member) => rivals.get(member)?.has(root))) team.push(root);
    }
    teams.push(team);
  }
  return teams.map((team) => ({
    manifests: manifests.filter(
      ({ rendering }) => !rendering || !rivals.has(rendering.root) || team.includes(rendering.root),
    ),
    guessed: new Set(team.map((root) => basename(root))).size > 1 ? team : [],
  }));
}

/** By root, for those that have any. */
function rivalsIn(manifests: readonly Manifest[]): Map<string, Set<string>> {
  const rivals = new Map<string, Set<string>>();
  const rendered = manifests.filter(({ rendering }) => rendering);
  for (const alike of groupedBy(rendered, identityKey).filter((group) => group.length > 1)) {
    const forms = [...groupBy(alike, ({ rendering }) => rendering?.root ?? "")].map(
      ([root, made]) => [root, JSON.stringify(made.map(({ document }) => document))] as const,
    );
    for (const [root, form] of forms) {
      const others = forms.flatMap(([other, otherForm]) => (otherForm === form ? [] : [other]));
      if (others.length > 0) rivals.set(root, new Set([...(rivals.get(root) ?? []), ...others]));
    }
  }
  return rivals;
}

export function identityKey({ document }: Manifest): string {
  return JSON.stringify(identityOf(document));
}
