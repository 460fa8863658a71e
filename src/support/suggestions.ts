const MAX_LISTED = 8;
/** The name may come from a manifest, and be megabytes long. */
const MAX_COMPARED_LENGTH = 1000;

/** The end of a message about an unknown name. It suggests the nearest of `known`, or lists them if they are few. */
export function suggestionFor(name: string, known: readonly string[]): string {
  const compared = name.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
  const [best] = known
    .map((candidate) => ({ candidate, distance: editDistance(compared, candidate.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance);
  if (best === undefined) return "; there is none to choose from";
  const isClose = best.distance <= Math.max(compared.length, best.candidate.length) / 2;
  if (isClose) return `; did you mean "${best.candidate}"?`;
  if (known.length <= MAX_LISTED) return `; use one of: ${known.join(", ")}`;
  return `; the nearest is "${known.find((candidate) => candidate.includes(name)) ?? best.candidate}"`;
}

export function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 0; row < from.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const replace = (above[column] ?? 0) + (from[row] === to[column] ? 0 : 1);
      costs.push(Math.min(replace, (above[column + 1] ?? 0) + 1, (costs[column] ?? 0) + 1));
    }
    above = costs;
  }
  return above[to.length] ?? 0;
}
