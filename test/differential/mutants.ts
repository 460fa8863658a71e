// Generates mutants of the seeds.
import { Random, weighted } from "../../src/commands/parity/fuzz/random";
import { fieldNameOf, type Part, partsOf, withPart } from "../../src/commands/parity/fuzz/trees";
import { UserError } from "../../src/support/errors";
import { groupedBy } from "../../src/support/grouping";
import { isJsonObject, type Json, type JsonObject, type JsonPath } from "../../src/support/json";
import { type Edit, type MutationContext, type Mutation, MUTATIONS } from "./mutations";

export interface Seed {
  readonly document: JsonObject;
  readonly kind: string;
  /** Its file and line. */
  readonly place: string;
  readonly isFromCorpus: boolean;
}

export interface Mutant {
  readonly seed: Seed;
  readonly document: JsonObject;
  /** The names of the mutations that made it. None for the seed itself. */
  readonly mutations: readonly string[];
  readonly edits: readonly Edit[];
}

const PERCENT_FROM_CORPUS = 30;
const PERCENT_CHANGED_TWICE = 15;
const MAX_DRAWS_FOR_EACH_MUTANT = 100;
/** A change to these says little about the rest, and would fill the run if it were as likely as any other. */
const SELDOM_CHANGED: readonly string[] = ["apiVersion", "kind", "metadata/namespace"];
const PERCENT_OF_THOSE_KEPT = 10;

export function unchanged(seed: Seed): Mutant {
  return { seed, document: seed.document, mutations: [], edits: [] };
}

/** `count` mutants of `seeds`, each different from them and from the others. Copied fields come from `donors`. */
export function mutantsOf(
  seeds: readonly Seed[],
  donors: readonly Seed[],
  count: number,
  randomSeed: number,
): Mutant[] {
  const random = new Random(randomSeed, "differential");
  const pickSeed = seedPicker(seeds, random);
  const valuesOfSameField = indexByField(donors);
  const seen = new Set(seeds.map(({ document }) => JSON.stringify(document)));
  const mutants: Mutant[] = [];

  /** The mutation is chosen first and tried on several seeds, so that its weight does not depend on the seeds. */
  const mutate = (pickBase: () => Mutant): Mutant | undefined => {
    const mutation = random.oneOf(...MUTATIONS.map((one) => weighted(one.weight, () => one)));
    for (let tries = 0; tries < 10; tries++) {
      const base = pickBase();
      const mutant = mutated(base, mutation, { random, valuesOfSameField, parts: partsOf(base.document) });
      if (mutant !== undefined && JSON.stringify(mutant.document) !== JSON.stringify(base.document)) return mutant;
    }
    return undefined;
  };

  for (let draws = 0; mutants.length < count; draws++) {
    if (draws > count * MAX_DRAWS_FOR_EACH_MUTANT)
      throw new UserError(`the seeds yield only ${mutants.length} mutants`);
    const first = mutate(() => unchanged(pickSeed()));
    const mutant = first && random.percent(PERCENT_CHANGED_TWICE) ? mutate(() => first) : first;
    if (mutant === undefined || seen.has(JSON.stringify(mutant.document))) continue;
    seen.add(JSON.stringify(mutant.document));
    mutants.push(mutant);
  }
  return mutants;
}

function mutated(base: Mutant, mutation: Mutation, context: MutationContext): Mutant | undefined {
  const { random, parts } = context;
  const candidates = parts.filter(
    ({ path }) =>
      path.length > 0 && (!SELDOM_CHANGED.includes(path.join("/")) || random.percent(PERCENT_OF_THOSE_KEPT)),
  );
  for (const part of shuffled(candidates, random)) {
    const edits = mutation.edit(part, context);
    if (edits === undefined) continue;
    const document = edits.reduce<Json | undefined>(
      (root, { path, value }) => withPart(root, path, value),
      base.document,
    );
    if (!isJsonObject(document)) continue;
    return { ...base, document, mutations: [...base.mutations, mutation.name], edits: [...base.edits, ...edits] };
  }
  return undefined;
}

function* shuffled<T>(items: readonly T[], random: Random): Generator<T> {
  const left = [...items];
  while (left.length > 0) yield* left.splice(random.between(0, left.length - 1), 1);
}

/** Our seeds are weighted by size. A corpus has many similar documents, so each of its kinds gets equal weight. */
function seedPicker(seeds: readonly Seed[], random: Random): () => Seed {
  const ours = seeds.filter(({ isFromCorpus }) => !isFromCorpus);
  const bySize = ours.flatMap((seed) => partsOf(seed.document).map(() => seed));
  const byKind = groupedBy(
    seeds.filter(({ isFromCorpus }) => isFromCorpus),
    ({ kind }) => kind,
  );
  return () =>
    random.oneOf(
      weighted(100 - PERCENT_FROM_CORPUS, () => random.pick(bySize)),
      weighted(PERCENT_FROM_CORPUS, () => random.pick(random.pick(byKind) ?? [])),
    );
}

function indexByField(seeds: readonly Seed[]): (path: JsonPath) => readonly Json[] {
  const fieldKeyOf = (path: JsonPath): string => fieldNameOf(path) + (typeof path.at(-1) === "number" ? "[]" : "");
  const values = new Map<string, Map<string, Json>>();
  const add = ({ path, value }: Part): void => {
    const distinct = values.get(fieldKeyOf(path)) ?? new Map<string, Json>();
    values.set(fieldKeyOf(path), distinct.set(JSON.stringify(value), value));
  };
  for (const { document } of seeds) partsOf(document).forEach(add);
  return (path) => [...(values.get(fieldKeyOf(path))?.values() ?? [])];
}
