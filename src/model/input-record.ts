// What became of each path, document and object of a run. Every count in a report is computed from this record.
import { CLUSTER_SOURCE, type InputNote, type Manifest } from "../manifests/manifest";

/** A path that holds several things has the first of these outcomes that any of them has. */
export const OUTCOMES = ["failed", "unchecked", "checked", "out-of-scope", "excluded", "skipped"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export interface InputEntry extends InputNote {
  readonly outcome: Outcome;
  /** Set if the entry is about an object. */
  readonly manifest?: Manifest;
  /** An object that is out of scope can have an unchecked part too. */
  readonly isPartlyUnchecked?: boolean;
  readonly lacksSchema?: boolean;
  /** Set if the outcome follows from other entries. It is empty if those are listed elsewhere in the record. */
  readonly parts?: readonly InputEntry[];
}

export interface InputTotals {
  /** One entry for each path. */
  readonly inputs: readonly InputEntry[];
  /** The number of objects that were read. */
  readonly objects: number;
  /** The number of files that they came from. */
  readonly files: number;
  /** The numbers of objects with an unchecked part, and of those among them whose kind has no known schema. */
  readonly partlyUnchecked: number;
  readonly withoutSchema: number;
  readonly outOfScope: readonly InputEntry[];
  readonly excluded: readonly InputNote[];
  readonly skipped: readonly InputNote[];
  readonly errors: readonly InputNote[];
}

export function totalsOf(inputs: readonly InputEntry[]): InputTotals {
  const leaves = inputs.flatMap((entry) => entry.parts ?? [entry]);
  const objects = leaves.filter(({ manifest }) => manifest);
  const having = (wanted: Outcome): InputEntry[] => leaves.filter(({ outcome }) => outcome === wanted);
  const notes = (wanted: Outcome): InputNote[] =>
    having(wanted).map(({ file, position, reason, mayHideFindings }) => ({ file, position, reason, mayHideFindings }));
  return {
    inputs,
    objects: objects.length,
    files: new Set(objects.map(({ file }) => file).filter((file) => file !== CLUSTER_SOURCE.name)).size,
    partlyUnchecked: objects.filter(({ isPartlyUnchecked }) => isPartlyUnchecked).length,
    withoutSchema: objects.filter(({ lacksSchema }) => lacksSchema).length,
    outOfScope: having("out-of-scope"),
    excluded: notes("excluded"),
    skipped: notes("skipped"),
    errors: notes("failed"),
  };
}
