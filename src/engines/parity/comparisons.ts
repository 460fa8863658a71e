import type { Manifest } from "../../manifests";
import type { FixtureCase, Scenario } from "../../model/fixture";
import type { PolicyInstance } from "../../model/policy";
import { groupedBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import type { EngineSet } from "./engine-set";
import {
  abstentionsIn,
  evaluateOnAll,
  canonical,
  type EngineEvaluation,
  type Evaluator,
  type Mismatch,
  mismatchesIn,
  narrowedTo,
  type EvaluationRequest,
} from "./harness";

/** Every policy in a build evaluates all of the build's documents, so the work is quadratic in this number. */
const MAX_POLICIES_IN_A_ROUND = 8;

/** The results of every engine for one document. */
export interface Comparison {
  readonly manifest: Manifest;
  /** The reference engine's evaluation comes first. */
  readonly answers: readonly EngineEvaluation[];
  /** For a fixture, the first evaluation in each mismatch is the expected one. */
  readonly mismatches: readonly Mismatch[];
  /** The engines that skipped a policy, and why. */
  readonly unjudged: readonly { readonly engine: string; readonly reason: string }[];
}

export interface FixtureComparison extends Comparison {
  readonly instance: PolicyInstance;
}

interface FixtureQuestion extends EvaluationRequest {
  readonly instance: PolicyInstance;
  readonly fixture: FixtureCase;
}

export async function compareOnManifests(
  judges: readonly Evaluator[],
  manifests: readonly Manifest[],
  inventory: JsonObject,
): Promise<Comparison[]> {
  const questions = manifests.map(({ document }) => ({ document, inventory }));
  const byDocument = await evaluateOnAll(judges, questions);
  return manifests.map((manifest, index) => {
    const answers = byDocument[index] ?? [];
    return { manifest, answers, mismatches: mismatchesIn(answers), unjudged: unjudgedIn(answers) };
  });
}

/**
 * Compares every engine with what the fixtures expect. Scenarios of different policies share one build of the Wasm and
 * one run of each program, and each scenario is compared on the findings of its own policy only.
 */
export async function compareOnFixtures(
  lineup: EngineSet,
  scenarios: readonly Scenario[],
): Promise<FixtureComparison[]> {
  const rounds = inRounds(scenarios);
  const questions = rounds.flat().flatMap(questionsOf);

  async function askEachRound(): Promise<EngineEvaluation[][]> {
    const answers: EngineEvaluation[][] = [];
    for (const round of rounds) {
      answers.push(
        ...(await evaluateOnAll(await lineup.mainEvaluators(instancesOf(round)), round.flatMap(questionsOf))),
      );
    }
    return answers;
  }
  const gatekeeper = lineup.gatekeeperEvaluators(scenarios.map(({ instance }) => instance));
  const parts = await Promise.all([askEachRound(), evaluateOnAll(gatekeeper, questions)]);
  return questions.map((question, at) =>
    fixtureTrial(
      question,
      parts.flatMap((answers) => answers[at] ?? []),
    ),
  );
}

function questionsOf({ instance, inventory, cases }: Scenario): FixtureQuestion[] {
  return cases.map((fixture) => ({ document: fixture.manifest.document, inventory, instance, fixture }));
}

function fixtureTrial(
  { instance, fixture }: FixtureQuestion,
  allAnswers: readonly EngineEvaluation[],
): FixtureComparison {
  const policy = instance.policy.id;
  const verdicts = fixture.expected.map((message) => ({ policy, enforcement: instance.enforcement, message }));
  const answers = narrowedTo(policy, allAnswers);
  const mismatches = mismatchesIn([{ engine: "expected", answer: canonical({ verdicts }) }, ...answers]);
  return {
    instance,
    manifest: fixture.manifest,
    answers,
    mismatches: mismatches.map((mismatch) => ({ ...mismatch, policy })),
    unjudged: unjudgedIn(allAnswers),
  };
}

function unjudgedIn(answers: readonly EngineEvaluation[]): Comparison["unjudged"] {
  return answers.flatMap(({ engine, answer }) =>
    [...new Set(abstentionsIn(answer).map(({ reason }) => reason))].map((reason) => ({ engine, reason })),
  );
}

/** Parameters are compiled into the Rego, so one build can hold only one set of parameters for each policy. */
function inRounds(scenarios: readonly Scenario[]): Scenario[][] {
  const rounds: Scenario[][] = [];
  for (const ofPolicy of groupedBy(scenarios, ({ instance }) => instance.policy.id)) {
    groupedBy(ofPolicy, ({ instance }) => JSON.stringify(instance.params)).forEach((alike, round) => {
      (rounds[round] ??= []).push(...alike);
    });
  }
  return rounds.flatMap((round) => {
    const byPolicy = groupedBy(round, ({ instance }) => instance.policy.id);
    const batches = groupedBy([...byPolicy.entries()], ([at]) => Math.floor(at / MAX_POLICIES_IN_A_ROUND));
    return batches.map((batch) => batch.flatMap(([, ofPolicy]) => ofPolicy));
  });
}

function instancesOf(scenarios: readonly Scenario[]): PolicyInstance[] {
  return [...new Map(scenarios.map(({ instance }) => [instance.policy.id, instance])).values()];
}
