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
  /** Whether it may give each line of a message as a finding, as CEL does. */
  readonly splitsLines?: boolean;
  evaluate(requests: readonly EvaluationRequest[]): Promise<Evaluation[]>;
}

export interface EngineEvaluation {
  readonly engine: string;
  readonly evaluation: Evaluation;
}

/** A disagreement between engines on one document. */
export interface Mismatch {
  /** Undefined if an engine failed, because a failure affects every policy. */
  readonly policy: string | undefined;
  /** Each engine's evaluation, narrowed to that policy. */
  readonly evaluations: readonly EngineEvaluation[];
}

/** Returns each engine's evaluation of each request, with the findings sorted and deduplicated. */
export async function evaluateOnAll(
  evaluators: readonly Evaluator[],
  requests: readonly EvaluationRequest[],
): Promise<EngineEvaluation[][]> {
  const byEngine = await Promise.all(evaluators.map((evaluator) => evaluator.evaluate(requests)));
  return requests.map((_, at) =>
    evaluators.map(({ name, splitsLines }, engine) => {
      const [first, own = { error: "it returned no result" }] = [byEngine[0]?.[at], byEngine[engine]?.[at]];
      return { engine: name, evaluation: canonical(splitsLines && first ? rejoined(own, findingsIn(first)) : own) };
    }),
  );
}

/** Replaces the lines of each of the `whole` findings with that finding, if they are all there. */
function rejoined(evaluation: Evaluation, whole: readonly EngineFinding[]): Evaluation {
  if ("error" in evaluation) return evaluation;
  const keyOf = ({ policy, enforcement }: EngineFinding, line: string): string => `${policy} ${enforcement} ${line}`;
  const keysOf = (finding: EngineFinding): string[] => finding.message.split("\n").map((line) => keyOf(finding, line));
  const given = new Set(evaluation.findings.flatMap(keysOf));
  const found = whole.filter((finding) => keysOf(finding).every((key) => given.has(key)));
  const joined = new Set(found.flatMap(keysOf));
  const others = evaluation.findings.filter((finding) => !keysOf(finding).every((key) => joined.has(key)));
  return { ...evaluation, findings: [...found, ...others] };
}

/** The mismatches among the evaluations of one document. An error is a mismatch even if all engines report it. */
export function mismatchesIn(evaluations: readonly EngineEvaluation[]): Mismatch[] {
  if (evaluations.some(({ evaluation }) => "error" in evaluation)) return [{ policy: undefined, evaluations }];
  const policies = new Set(evaluations.flatMap(({ evaluation }) => findingsIn(evaluation).map(({ policy }) => policy)));
  return [...policies]
    .map((policy) => ({ policy, evaluations: narrowedTo(policy, evaluations) }))
    .filter((candidate) => new Set(candidate.evaluations.map(({ evaluation }) => JSON.stringify(evaluation))).size > 1);
}

/** Keeps only one policy's findings, and drops the engines that skipped that policy. */
export function narrowedTo(policy: string, evaluations: readonly EngineEvaluation[]): EngineEvaluation[] {
  const given = evaluations.filter(({ evaluation }) => !skippedIn(evaluation).some((one) => one.policy === policy));
  return given.map(({ engine, evaluation }) => ({
    engine,
    evaluation:
      "error" in evaluation
        ? evaluation
        : { findings: evaluation.findings.filter((finding) => finding.policy === policy) },
  }));
}

export function findingsIn(evaluation: Evaluation | undefined): readonly EngineFinding[] {
  return evaluation === undefined || "error" in evaluation ? [] : evaluation.findings;
}

export function skippedIn(evaluation: Evaluation): readonly SkippedPolicy[] {
  return "error" in evaluation ? [] : (evaluation.skipped ?? []);
}

/** Sorts and deduplicates the findings, so that equal evaluations have equal JSON. */
export function canonical(evaluation: Evaluation): Evaluation {
  if ("error" in evaluation) return evaluation;
  const plain = evaluation.findings.map(({ policy, enforcement, message }) => ({ policy, enforcement, message }));
  const distinct = new Map(plain.map((finding) => [JSON.stringify(finding), finding]));
  const findings = [...distinct].sort(([a], [b]) => compareCodePoints(a, b)).map(([, finding]) => finding);
  const skipped = skippedIn(evaluation);
  return { findings, ...(skipped.length > 0 && { skipped }) };
}
