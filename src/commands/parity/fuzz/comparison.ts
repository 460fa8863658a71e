// Generated inputs on every engine.
import { groupedBy } from "../../../support/grouping";
import type { JsonObject } from "../../../support/json";
import { evaluateOnAll, type EngineEvaluation, type Evaluator, mismatchesIn } from "../../../engines/parity/harness";
import { questionOf, type Sample } from "./sample";
import { shrunk } from "./shrink";

export interface Counterexample {
  readonly sample: Sample;
  /** Those that replaced the defaults. */
  readonly params?: JsonObject;
  /** The reference's answer comes first. */
  readonly answers: readonly EngineEvaluation[];
}

export interface Comparison {
  /** On how many inputs the engines differ. */
  readonly mismatches: number;
  /** One, shrunk, for each set of engines that goes wrong together. */
  readonly counterexamples: readonly Counterexample[];
}

const BATCH_SIZE = 2000;

export async function compare(judges: readonly Evaluator[], samples: readonly Sample[]): Promise<Comparison> {
  const found: Counterexample[] = [];
  for (let start = 0; start < samples.length; start += BATCH_SIZE) {
    found.push(...(await tried(judges, samples.slice(start, start + BATCH_SIZE))).filter(isMismatch));
  }
  const counterexamples: Counterexample[] = [];
  for (const alike of groupedBy(found, ({ answers }) => dissenters(answers).join())) {
    const smallest = alike.reduce((best, other) => (sizeOf(other) < sizeOf(best) ? other : best));
    counterexamples.push(await minimal(judges, smallest));
  }
  return { mismatches: found.length, counterexamples };
}

async function tried(judges: readonly Evaluator[], samples: readonly Sample[]): Promise<Counterexample[]> {
  const answers = await evaluateOnAll(judges, samples.map(questionOf));
  return samples.map((sample, at) => ({ sample, answers: answers[at] ?? [] }));
}

async function minimal(judges: readonly Evaluator[], original: Counterexample): Promise<Counterexample> {
  // The reference and the cheapest engine that goes wrong are enough to shrink by.
  const [culprit] = dissenters(original.answers);
  const pair = judges.filter(({ name }, at) => at === 0 || name === culprit);
  const sample = await shrunk(original.sample, async (samples) => (await tried(pair, samples)).map(isMismatch));
  // An error in a batch can be blamed on the wrong document, so the result must also stand alone.
  return (await tried(judges, [sample])).find(isMismatch) ?? original;
}

/** The engines that fail, or differ from the reference. */
function dissenters(answers: readonly EngineEvaluation[]): string[] {
  const differs = (other: EngineEvaluation): boolean => mismatchesIn([...answers.slice(0, 1), other]).length > 0;
  return answers.filter(differs).map(({ engine }) => engine);
}

function isMismatch({ answers }: Counterexample): boolean {
  return mismatchesIn(answers).length > 0;
}

function sizeOf({ sample }: Counterexample): number {
  return JSON.stringify(sample).length;
}
