import type { PolicyInstance } from "../../model/policy";
import { compareCodePoints, type JsonObject } from "../../support/json";
import type { Abstention, Evaluation, EngineFinding } from "../engine";

/** A document, and the cluster's state while it is judged. */
export interface EvaluationRequest {
  readonly document: JsonObject;
  readonly inventory: JsonObject;
  /** For a fixture. Only this instance's findings count, so a judge may leave out the others. */
  readonly instance?: PolicyInstance;
}

/** An engine that takes a cluster for each document. */
export interface Evaluator {
  readonly name: string;
  answer(questions: readonly EvaluationRequest[]): Promise<Evaluation[]>;
}

export interface EngineEvaluation {
  readonly engine: string;
  readonly answer: Evaluation;
}

/** Engines that differ on one document. */
export interface Mismatch {
  /** Undefined where an engine failed, which concerns every policy. */
  readonly policy: string | undefined;
  /** What each engine says for that policy. */
  readonly answers: readonly EngineEvaluation[];
}

/** For each question, what each engine says. Verdicts are put in one order and have no repeats. */
export async function evaluateOnAll(
  judges: readonly Evaluator[],
  questions: readonly EvaluationRequest[],
): Promise<EngineEvaluation[][]> {
  const byEngine = await Promise.all(judges.map((judge) => judge.answer(questions)));
  return questions.map((_, question) =>
    judges.map(({ name }, engine) => ({
      engine: name,
      answer: canonical(byEngine[engine]?.[question] ?? { error: "it gave no answer" }),
    })),
  );
}

/** The mismatches among the answers for one document. An error is one even if every engine gives it. */
export function mismatchesIn(answers: readonly EngineEvaluation[]): Mismatch[] {
  if (answers.some(({ answer }) => "error" in answer)) return [{ policy: undefined, answers }];
  const policies = new Set(answers.flatMap(({ answer }) => findingsIn(answer).map(({ policy }) => policy)));
  return [...policies]
    .map((policy) => ({ policy, answers: narrowedTo(policy, answers) }))
    .filter((candidate) => new Set(candidate.answers.map(({ answer }) => JSON.stringify(answer))).size > 1);
}

/** Without the engines that abstain on that policy. */
export function narrowedTo(policy: string, answers: readonly EngineEvaluation[]): EngineEvaluation[] {
  const given = answers.filter(({ answer }) => !abstentionsIn(answer).some((one) => one.policy === policy));
  return given.map(({ engine, answer }) => ({
    engine,
    answer: "error" in answer ? answer : { verdicts: answer.verdicts.filter((verdict) => verdict.policy === policy) },
  }));
}

export function findingsIn(answer: Evaluation | undefined): readonly EngineFinding[] {
  return answer === undefined || "error" in answer ? [] : answer.verdicts;
}

export function abstentionsIn(answer: Evaluation): readonly Abstention[] {
  return "error" in answer ? [] : (answer.abstentions ?? []);
}

/** Findings are a set. Two canonical answers are equal if their JSON is. */
export function canonical(answer: Evaluation): Evaluation {
  if ("error" in answer) return answer;
  const plain = answer.verdicts.map(({ policy, enforcement, message }) => ({ policy, enforcement, message }));
  const distinct = new Map(plain.map((verdict) => [JSON.stringify(verdict), verdict]));
  const verdicts = [...distinct].sort(([a], [b]) => compareCodePoints(a, b)).map(([, verdict]) => verdict);
  const abstentions = abstentionsIn(answer);
  return { verdicts, ...(abstentions.length > 0 && { abstentions }) };
}
