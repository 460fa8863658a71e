// Runs many generated inputs on the reference engine alone, and picks those that all engines are compared on.
import type { PolicyInstance } from "../../../model/policy";
import type { Span } from "../../../model/span";
import { stringAt } from "../../../support/json";
import { loadReference, type Reference } from "../../../engines/reference";
import type { Trace } from "../../../engines/reference/trace";
import { InputGenerator } from "./generator";
import { withoutKnownDifferences } from "./known-differences";
import { Coverage } from "./coverage";
import type { Random } from "./random";
import { evaluationRequestOf, type Sample } from "./sample";
import { firedSites, sitesOf } from "../../../engines/reference/deny-sites";
import { vocabularyOf } from "./vocabulary";

export type TraceOutcome = Trace["outcome"];

export interface Input {
  readonly sample: Sample;
  /** The reference engine's outcome. */
  readonly outcome: TraceOutcome;
  readonly fired: readonly Span[];
}

interface Candidate extends Input {
  readonly trace: Trace;
  readonly isNovel: boolean;
}

/** The largest share of the inputs that each outcome may have. A malformed input exercises little of a policy. */
const MAX_SHARES: Readonly<Record<TraceOutcome, number>> = { denied: 0.75, allowed: 0.3, malformed: 0.08, failed: 0.1 };
const OFFERS_PER_INPUT = 4;
/** How many inputs are explored before any is picked. A time limit would not be reproducible. */
const EXPLORATION = { min: 1000, perInput: 30, max: 30_000 };

export async function searchInputs(
  instance: PolicyInstance,
  seeds: readonly Sample[],
  count: number,
  random: Random,
): Promise<Input[]> {
  const search = new Search(instance, await loadReference([instance]), seeds, random);
  const budget = Math.min(EXPLORATION.min + count * EXPLORATION.perInput, EXPLORATION.max);
  const explored = seeds.flatMap((seed) => search.evaluate(seed) ?? []);
  for (let iteration = 0; iteration < (search.hasFiredAll ? EXPLORATION.min : budget); iteration++) {
    const candidate = search.next();
    if (candidate.isNovel) explored.push(candidate);
  }

  // Up to half of the inputs are those that added coverage, latest first. Every deny site that fired has one.
  const selection = new InputSelection(count);
  const novel = explored.filter(({ isNovel }) => isNovel).reverse();
  for (const candidate of novel.slice(0, count / 2)) selection.offer(candidate);
  while (!selection.isFull) selection.offer(search.next());
  const chosen = new Map([...search.witnesses, ...selection.inputs].map((input) => [input.sample, input]));
  return [...chosen.values()].slice(0, count).map(({ sample, outcome, fired }) => ({ sample, outcome, fired }));
}

class Search {
  /** The first input that fired each site. */
  readonly witnesses: Input[] = [];
  private readonly generator: InputGenerator;
  private readonly coverage: Coverage;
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
    this.generator = new InputGenerator(instance.policy, vocabulary, seeds, random);
    this.coverage = new Coverage(vocabulary);
    this.sites = sitesOf(instance.policy);
  }

  get hasFiredAll(): boolean {
    return this.latestAtSite.size === this.sites.length;
  }

  next(): Candidate {
    const { random, parents, generator } = this;
    // The latest parents reach deepest. Those that fired a site keep a rare denial from being tested only once.
    const parent = random.pick(random.pick([[], parents, parents, parents.slice(-8), [...this.latestAtSite.values()]]));
    return this.evaluate(parent ? generator.mutated(parent.sample, parent.trace) : generator.fresh()) ?? this.next();
  }

  evaluate(generated: Sample): Candidate | undefined {
    const sample = withoutKnownDifferences(generated);
    if (isList(sample)) return undefined;
    const { document, inventory } = evaluationRequestOf(sample);
    const [trace] = this.reference.traces(document, inventory);
    if (!trace) throw new Error("the reference gave no trace");
    const fired = firedSites(this.sites, trace);
    const candidate = {
      sample,
      outcome: trace.outcome,
      fired,
      trace,
      isNovel: this.coverage.addsCoverage(trace, fired),
    };

    if (trace.outcome !== "malformed" && (candidate.isNovel || this.seeds.includes(generated)))
      this.parents.push(candidate);
    if (fired.some((site) => !this.latestAtSite.has(site))) this.witnesses.push(candidate);
    for (const site of fired) this.latestAtSite.set(site, candidate);
    return candidate;
  }
}

/** The manifest reader unpacks a List, so no engine ever evaluates one. */
function isList({ document }: Sample): boolean {
  return "items" in document && (stringAt(document, "kind")?.endsWith("List") ?? false);
}

/** Distinct inputs, with a mix of outcomes. */
class InputSelection {
  readonly inputs: Input[] = [];
  private readonly seen = new Set<string>();
  private readonly taken: Record<TraceOutcome, number> = { denied: 0, allowed: 0, malformed: 0, failed: 0 };
  private offers = 0;

  constructor(private readonly count: number) {}

  get isFull(): boolean {
    return this.inputs.length >= this.count;
  }

  offer({ sample, outcome, fired }: Input): void {
    if (this.isFull) return;
    const text = JSON.stringify(sample);
    const budgetUsed = ++this.offers / (this.count * OFFERS_PER_INPUT);
    const hasRoom = this.taken[outcome] < this.count * MAX_SHARES[outcome];
    const isWanted = !this.seen.has(text) && (hasRoom || (budgetUsed > 1 && outcome !== "malformed"));
    // Some policies have too few distinct inputs, or none of some outcome.
    if (!isWanted && budgetUsed <= 2) return;
    this.inputs.push({ sample, outcome, fired });
    this.seen.add(text);
    this.taken[outcome]++;
  }
}
