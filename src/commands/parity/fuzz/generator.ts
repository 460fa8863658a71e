// Generates one policy's inputs, either from scratch or by mutating an earlier input.
import type { CompiledPolicy } from "../../../model/policy";
import { isJsonArray, isJsonObject, type Json, valueAt } from "../../../support/json";
import type { Lookup, Trace } from "../../../engines/reference/trace";
import { DocumentGenerator } from "./documents";
import { type Random, weighted } from "./random";
import { type Slot, slotsOf } from "./roots";
import { edited, type Sample } from "./sample";
import { ScalarGenerator } from "./scalars";
import { fieldNameOf, partsOf } from "./trees";
import { ValueGenerator } from "./values";
import { examplesIn, type Vocabulary } from "./vocabulary";

const MAX_CLUSTER_OBJECTS = 30;
const MAX_ARRAY_LENGTH = 24;

export class InputGenerator {
  private readonly scalars: ScalarGenerator;
  private readonly values: ValueGenerator;
  private readonly documents: DocumentGenerator;

  constructor(
    private readonly policy: CompiledPolicy,
    vocabulary: Vocabulary,
    seeds: readonly Sample[],
    private readonly random: Random,
  ) {
    this.scalars = new ScalarGenerator(random, vocabulary, examplesIn(seeds));
    this.values = new ValueGenerator(random, this.scalars);
    this.documents = new DocumentGenerator(this.policy, random, this.values, vocabulary);
  }

  fresh(): Sample {
    this.scalars.nearby = [];
    return this.documents.fresh();
  }

  /** `trace` is what the policy did with the sample. */
  mutated(sample: Sample, { accesses, lookups }: Trace): Sample {
    this.values.learnFrom(accesses);
    this.scalars.nearby = partsOf(sample).flatMap(({ path, value }) =>
      typeof value === "string" && fieldNameOf(path) !== "apiVersion" ? [value] : [],
    );
    let changed = sample;
    for (let left = this.random.pick([1, 1, 2, 3, 5]); left > 0; left--) changed = this.changed(changed, lookups);
    return changed;
  }

  private changed(sample: Sample, lookups: readonly Lookup[]): Sample {
    const { random, documents } = this;
    const { cluster } = sample;
    const slot = random.pick(slotsOf(this.policy, sample));
    const lookup = cluster.length < MAX_CLUSTER_OBJECTS ? random.pick(lookups) : undefined;
    const put = (part: Json | undefined): Sample | undefined => slot && edited(sample, slot.path, part);
    return random.oneOf(
      weighted(40, () => slot && put(this.values.wellTyped(slot.reads, fieldNameOf(slot.path)))),
      weighted(20, () => slot && put(this.tweaked(valueAt(sample, ...slot.path), slot))),
      weighted(8, () => put(undefined)),
      weighted(2, () => put(null)),
      weighted(2, () => put(this.values.anything())),
      weighted(12, () => lookup && { ...sample, cluster: [...cluster, documents.clusterObject(lookup)] }),
      weighted(2, () => edited(sample, ["cluster", random.between(0, cluster.length)], undefined)),
      weighted(1, () => documents.asRequest(sample)),
    );
  }

  /** A small change to the value, which keeps most of it. */
  private tweaked(value: Json | undefined, { path, reads }: Slot): Json {
    const { random, values } = this;
    const field = fieldNameOf(path);
    if (typeof value === "string") return this.scalars.altered(value);
    if (typeof value === "number") return value + random.pick([-1, 1]);
    if (isJsonArray(value) && value.length < MAX_ARRAY_LENGTH) {
      return random.oneOf<Json>(
        weighted(2, () => [...value, values.wellTyped(reads.element, field)]),
        weighted(2, () => [...value, ...value].slice(0, MAX_ARRAY_LENGTH)),
        weighted(1, () => value.toReversed()),
      );
    }
    if (!isJsonObject(value) || reads.restKeys !== "all") return values.wellTyped(reads, field);
    return { ...value, ...Object.fromEntries([values.entry(reads, field)]) };
  }
}
