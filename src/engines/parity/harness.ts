import type { PolicyInstance } from "../../model/policy";
import { compareCodePoints, type JsonObject } from "../../support/json";
import type { SkippedPolicy, Evaluation, EngineFinding } from "../engine";

/** A document, and the cluster state to evaluate it against. */
export interface EvaluationRequest {
  readonly document: JsonObject;
  readonly inventory: JsonObject;
  /** Set for a fixture. Only this instance's findings are compared, so an evaluator may skip the others. */
  readonly instance?: PolicyInstance;
}

/** An engine that accepts a different cluster state for each document. */
export interface Evaluator {
  readonly name: string;
  evaluate(requests: readonly EvaluationRequest[]): Promise<Evaluation[]>;
}

export interface EngineEvaluation {
  readonly engine: string;
  readonly answer: Evaluation;
}

/** A disagreement between engines on one document. */
export interface Mismatch {
  /** Undefined if an engine failed, because a failure affects every policy. */
  readonly policy: string | undefined;
  /** Each engine's evaluation, narrowed to that policy. */
  readonly answers: readonly EngineEvaluation[];
}

/** Returns each engine's evaluation of each request, with the findings sorted and deduplicated. */
export async function evaluateOnAll(
  evaluators: readonly Evaluator[],
  requests: readonly EvaluationRequest[],
): Promise<EngineEvaluation[][]> {
  const byEngine = await Promise.all(evaluators.map((evaluator) => evaluator.evaluate(requests)));
  return requests.map((_, at) =>
    evaluators.map(({ name }, engine) => ({
      engine: name,
      answer: canonical(byEngine[engine]?.[at] ?? { error: "it returned no result" }),
    })),
  );
}

/** The mismatches among the evaluations of one document. An error is a mismatch even if all engines report it. */
export function mismatchesIn(answers: readonly EngineEvaluation[]): Mismatch[] {
  if (answers.some(({ answer }) => "error" in answer)) return [{ policy: undefined, answers }];
  const policies = new Set(answers.flatMap(({ answer }) => findingsIn(answer).map(({ policy }) => policy)));
  return [...policies]
    .map((policy) => ({ policy, answers: narrowedTo(policy, answers) }))
    .filter((candidate) => new Set(candidate.answers.map(({ answer }) => JSON.stringify(answer))).size > 1);
}

/** Keeps only one policy's findings, and drops the engines that skipped that policy. */
export function narrowedTo(policy: string, answers: readonly EngineEvaluation[]): EngineEvaluation[] {
  const given = answers.filter(({ answer }) => !skippedIn(answer).some((one) => one.policy === policy));
  return given.map(({ engine, answer }) => ({
    engine,
    answer: "error" in answer ? answer : { verdicts: answer.verdicts.filter((finding) => finding.policy === policy) },
  }));
}

export function findingsIn(answer: Evaluation | undefined): readonly EngineFinding[] {
  return answer === undefined || "error" in answer ? [] : answer.verdicts;
}

export function skippedIn(answer: Evaluation): readonly SkippedPolicy[] {
  return "error" in answer ? [] : (answer.skipped ?? []);
}

/** Sorts and deduplicates the findings, so that equal evaluations have equal JSON. */
export function canonical(answer: Evaluation): Evaluation {
  if ("error" in answer) return answer;
  const plain = answer.verdicts.map(({ policy, enforcement, message }) => ({ policy, enforcement, message }));
  const distinct = new Map(plain.map((finding) => [JSON.stringify(finding), finding]));
  const verdicts = [...distinct].sort(([a], [b]) => compareCodePoints(a, b)).map(([, finding]) => finding);
  const skipped = skippedIn(answer);
  return { verdicts, ...(skipped.length > 0 && { skipped }) };
}
