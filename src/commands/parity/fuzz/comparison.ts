// Evaluates generated inputs on every engine, and shrinks those on which the engines differ.
import { groupedBy } from "../../../support/grouping";
import type { JsonObject } from "../../../support/json";
import { evaluateOnAll, type EngineEvaluation, type Evaluator, mismatchesIn } from "../../../engines/parity/harness";
import { evaluationRequestOf, type Sample } from "./sample";
import { shrink } from "./shrink";

export interface Counterexample {
  readonly sample: Sample;
  /** The parameters that override the policy's defaults. */
  readonly params?: JsonObject;
  /** The reference engine's evaluation comes first. */
  readonly evaluations: readonly EngineEvaluation[];
}

export interface FuzzComparison {
  /** The number of inputs on which the engines differ. */
  readonly mismatches: number;
  /** One shrunk input for each set of engines that go wrong together. */
  readonly counterexamples: readonly Counterexample[];
}

const BATCH_SIZE = 2000;

export async function compareOnSamples(
  evaluators: readonly Evaluator[],
  samples: readonly Sample[],
): Promise<FuzzComparison> {
  const mismatching: Counterexample[] = [];
  for (let start = 0; start < samples.length; start += BATCH_SIZE) {
    mismatching.push(
      ...(await evaluateSamples(evaluators, samples.slice(start, start + BATCH_SIZE))).filter(isMismatch),
    );
  }
  const counterexamples: Counterexample[] = [];
  for (const group of groupedBy(mismatching, ({ evaluations }) => differingEngines(evaluations).join())) {
    const smallest = group.reduce((best, other) => (sizeOf(other) < sizeOf(best) ? other : best));
    counterexamples.push(await minimize(evaluators, smallest));
  }
  return { mismatches: mismatching.length, counterexamples };
}

async function evaluateSamples(
  evaluators: readonly Evaluator[],
  samples: readonly Sample[],
): Promise<Counterexample[]> {
  const evaluations = await evaluateOnAll(evaluators, samples.map(evaluationRequestOf));
  return samples.map((sample, at) => ({ sample, evaluations: evaluations[at] ?? [] }));
}

async function minimize(evaluators: readonly Evaluator[], original: Counterexample): Promise<Counterexample> {
  // Shrinking needs only the reference engine and the cheapest engine that differs from it.
  const [culprit] = differingEngines(original.evaluations);
  const pair = evaluators.filter(({ name }, at) => at === 0 || name === culprit);
  const sample = await shrink(original.sample, async (samples) =>
    (await evaluateSamples(pair, samples)).map(isMismatch),
  );
  // An error in a batch can be attributed to the wrong document, so the shrunk input is evaluated again by itself.
  return (await evaluateSamples(evaluators, [sample])).find(isMismatch) ?? original;
}

/** The engines that fail, or differ from the reference. */
function differingEngines(evaluations: readonly EngineEvaluation[]): string[] {
  const differs = (other: EngineEvaluation): boolean => mismatchesIn([...evaluations.slice(0, 1), other]).length > 0;
  return evaluations.filter(differs).map(({ engine }) => engine);
}

function isMismatch({ evaluations }: Counterexample): boolean {
  return mismatchesIn(evaluations).length > 0;
}

function sizeOf({ sample }: Counterexample): number {
  return JSON.stringify(sample).length;
}
