// Joins what happened while the input was read with what happened to each object during admission.
import { type InputNote, type InputPath, joinSets, type Manifest, type ManifestSet } from "../manifests/manifest";
import type { BaseFinding } from "../model/finding";
import { type InputEntry, type Outcome, OUTCOMES } from "../model/input-record";
import { groupedBy } from "../support/grouping";
import { memoized } from "../support/memo";
import { counted, listText } from "../support/wording";
import { identityKey } from "./context/overlays";

export class Recorder {
  private readonly submitted: ReadonlyMap<Manifest, Manifest | undefined>;
  /** Holds undefined for an object that was in scope in any of the sets in which it was applied. */
  private readonly scopes = new Map<object, string | undefined>();
  private readonly unchecked = new Map<object, BaseFinding[]>();

  /** `submitted` has the manifests of `input`, in the same order, in the form in which they are checked. */
  constructor(
    private readonly input: ManifestSet,
    submitted: readonly Manifest[],
  ) {
    this.submitted = new Map(input.manifests.map((manifest, index) => [manifest, submitted[index]]));
  }

  noteScope(manifest: Manifest, whyOutOfScope: string | undefined): void {
    if (whyOutOfScope === undefined || !this.scopes.has(manifest)) this.scopes.set(manifest, whyOutOfScope);
  }

  noteUnchecked(finding: BaseFinding): void {
    this.unchecked.set(finding.manifest, [...(this.unchecked.get(finding.manifest) ?? []), finding]);
  }

  /** The record ends with whatever of the cluster's state could not be used. */
  record(cluster: ManifestSet): InputEntry[] {
    const { input } = this;
    const entries = input.paths?.map(this.entryOf) ?? this.partsOf(input);
    // One path may be given both as input and as cluster state.
    const keyOf = ({ file, position, reason }: InputNote): string => JSON.stringify([file, position, reason]);
    const ofCluster = notesIn(cluster);
    const known = new Set(ofCluster.length > 0 ? notesIn(input).map(keyOf) : []);
    return [...entries, ...ofCluster.filter((note) => !known.has(keyOf(note)))];
  }

  private readonly entryOf = memoized((path: InputPath): InputEntry => {
    const { file } = path;
    if (path.is === "excluded") return { file, outcome: "excluded", reason: path.reason };
    if (path.is === "indirect")
      return { file, outcome: outcomeOf(path.through.map(this.entryOf)), reason: path.reason, parts: [] };
    const parts = this.partsOf(path.content);
    const [only, second] = parts;
    if (only && !second && !only.manifest && only.file === file) return only;
    const count = parts.filter(({ manifest }) => manifest).length;
    return { file, outcome: outcomeOf(parts), reason: `it gives ${counted(count, "object")}`, parts };
  });

  private partsOf(set: ManifestSet): InputEntry[] {
    const manifests = set.manifests.map((manifest) => this.submitted.get(manifest) ?? manifest);
    // A chart's object counts once, even if its install and upgrade renderings differ.
    const objects = groupedBy(manifests, (one) => (one.rendering?.releases ? identityKey(one) : one));
    return [...objects.map((forms) => this.objectEntry(forms)), ...notesIn(set)];
  }

  private objectEntry(forms: readonly [Manifest, ...Manifest[]]): InputEntry {
    const [manifest] = forms;
    const file = manifest.source.name;
    // Only admission can mark an object as checked, so one that it never saw cannot pass for checked.
    if (!forms.some((form) => this.scopes.has(form)))
      return { file, manifest, outcome: "skipped", reason: "a request that has no object" };
    const unchecked = forms.flatMap((form) => this.unchecked.get(form) ?? []);
    const gaps = {
      isPartlyUnchecked: unchecked.length > 0,
      lacksSchema: unchecked.some(({ cause }) => cause?.unknown === "schema"),
    };
    const [reason, ...others] = forms.map((form) => this.scopes.get(form));
    if (reason !== undefined && !others.includes(undefined))
      return { file, manifest, outcome: "out-of-scope", reason, ...gaps };
    if (unchecked.length === 0) return { file, manifest, outcome: "checked", reason: "all that applies to it has run" };
    const checks = listText(unchecked.map(({ policy }) => policy));
    return { file, manifest, outcome: "unchecked", reason: `${checks} could not decide offline`, ...gaps };
  }
}

/** The record of input that was read, but never reached admission. */
export function recordOfUnchecked(set: ManifestSet): InputEntry[] {
  return new Recorder(set, set.manifests).record(joinSets([]));
}

function notesIn({ skipped, errors }: ManifestSet): InputEntry[] {
  return [
    ...skipped.map((note): InputEntry => ({ ...note, outcome: "skipped" })),
    ...errors.map((note): InputEntry => ({ ...note, outcome: "failed" })),
  ];
}

function outcomeOf(parts: readonly InputEntry[]): Outcome {
  return OUTCOMES.find((wanted) => parts.some(({ outcome }) => outcome === wanted)) ?? "failed";
}
