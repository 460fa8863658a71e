// Picks the inputs for all the engines from many more, which only the reference runs.
import type { PolicyInstance } from "../../../model/policy";
import type { Span } from "../../../model/span";
import { stringAt } from "../../../support/json";
import { loadReference, type Reference } from "../../../engines/reference";
import type { Trace } from "../../../engines/reference/trace";
import { Generator } from "./generator";
import { withoutKnownDifferences } from "./known-differences";
import { Novelty } from "./coverage";
import type { Random } from "./random";
import { questionOf, type Sample } from "./sample";
import { firedSites, sitesOf } from "../../../engines/reference/deny-sites";
import { vocabularyOf } from "./vocabulary";

export type Outcome = Trace["outcome"];

export interface Input {
  readonly sample: Sample;
  /** What the reference makes of it. */
  readonly outcome: Outcome;
  readonly fired: readonly Span[];
}

interface Candidate extends Input {
  readonly trace: Trace;
  readonly isNovel: boolean;
}

/** The most of the inputs that each outcome may take while there is a choice. A malformed one hides all else. */
const SHARES: Readonly<Record<Outcome, number>> = { denied: 0.75, allowed: 0.3, malformed: 0.08, failed: 0.1 };
const OFFERS_FOR_EACH_INPUT = 4;
/** The bounds of the search before inputs are picked. They are counts, since a time limit would not repeat. */
const EXPLORATION = { least: 1000, forEachInput: 30, most: 30_000 };

export async function searchInputs(
  instance: PolicyInstance,
  seeds: readonly Sample[],
  count: number,
  random: Random,
): Promise<Input[]> {
  const search = new Search(instance, await loadReference([instance]), seeds, random);
  const budget = Math.min(EXPLORATION.least + count * EXPLORATION.forEachInput, EXPLORATION.most);
  const explored = seeds.flatMap((seed) => search.tried(seed) ?? []);
  for (let round = 0; round < (search.hasFiredAll ? EXPLORATION.least : budget); round++) {
    const candidate = search.next();
    if (candidate.isNovel) explored.push(candidate);
  }

  // Half the room is for what first reached something, latest first. Every site that fired has a witness.
  const selection = new Selection(count);
  const novel = explored.filter(({ isNovel }) => isNovel).reverse();
  for (const candidate of novel.slice(0, count / 2)) selection.offer(candidate);
  while (!selection.isFull) selection.offer(search.next());
  const chosen = new Map([...search.witnesses, ...selection.inputs].map((input) => [input.sample, input]));
  return [...chosen.values()].slice(0, count).map(({ sample, outcome, fired }) => ({ sample, outcome, fired }));
}

class Search {
  /** The first input that fired each site. */
  readonly witnesses: Input[] = [];
  private readonly generator: Generator;
  private readonly novelty: Novelty;
  private readonly sites: readonly Span[];
  private readonly parents: Candidate[] = [];
  private readonly latestAtSite = new Map<Span, Candidate>();

  constructor(
    instance: PolicyInstance,
    private readonly reference: Reference,
    private readonly seeds: readonly Sample[],
    private readonly random: Random,
  ) {
    const vocabulary = vocabularyOf(instance);
    this.generator = new Generator(instance.policy, vocabulary, seeds, random);
    this.novelty = new Novelty(vocabulary);
    this.sites = sitesOf(instance.policy);
  }

  get hasFiredAll(): boolean {
    return this.latestAtSite.size === this.sites.length;
  }

  next(): Candidate {
    const { random, parents, generator } = this;
    // The latest parents have got furthest, and those at a site keep a rare denial from being tested only once.
    const parent = random.pick(random.pick([[], parents, parents, parents.slice(-8), [...this.latestAtSite.values()]]));
    return this.tried(parent ? generator.mutated(parent.sample, parent.trace) : generator.fresh()) ?? this.next();
  }

  tried(made: Sample): Candidate | undefined {
    const sample = withoutKnownDifferences(made);
    if (isList(sample)) return undefined;
    const { document, inventory } = questionOf(sample);
    const [trace] = this.reference.traces(document, inventory);
    if (!trace) throw new Error("the reference gave no trace");
    const fired = firedSites(this.sites, trace);
    const candidate = { sample, outcome: trace.outcome, fired, trace, isNovel: this.novelty.isIn(trace, fired) };

    if (trace.outcome !== "malformed" && (candidate.isNovel || this.seeds.includes(made))) this.parents.push(candidate);
    if (fired.some((site) => !this.latestAtSite.has(site))) this.witnesses.push(candidate);
    for (const site of fired) this.latestAtSite.set(site, candidate);
    return candidate;
  }
}

/** The manifest reader takes a List apart, so no engine is asked about one. */
function isList({ document }: Sample): boolean {
  return "items" in document && (stringAt(document, "kind")?.endsWith("List") ?? false);
}

/** Distinct inputs, with a mix of outcomes. */
class Selection {
  readonly inputs: Input[] = [];
  private readonly texts = new Set<string>();
  private readonly taken: Record<Outcome, number> = { denied: 0, allowed: 0, malformed: 0, failed: 0 };
  private offers = 0;

  constructor(private readonly count: number) {}

  get isFull(): boolean {
    return this.inputs.length >= this.count;
  }

  offer({ sample, outcome, fired }: Input): void {
    if (this.isFull) return;
    const text = JSON.stringify(sample);
    const patience = ++this.offers / (this.count * OFFERS_FOR_EACH_INPUT);
    const hasRoom = this.taken[outcome] < this.count * SHARES[outcome];
    const isWelcome = !this.texts.has(text) && (hasRoom || (patience > 1 && outcome !== "malformed"));
    // Some policies have too few distinct inputs, or none of some outcome.
    if (!isWelcome && patience <= 2) return;
    this.inputs.push({ sample, outcome, fired });
    this.texts.add(text);
    this.taken[outcome]++;
  }
}
