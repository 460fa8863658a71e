import type { PolicyInstance } from "../../compiler/policy";
import type { JsonObject } from "../../json";
import type { Manifest } from "../../manifests";
import type { FixtureCase, Scenario } from "../../project/fixtures";
import type { Engine } from "../engine";
import { groupedBy } from "../../grouping";
import { askJudges, canonical, type EngineAnswer, type Mismatch, mismatchesIn, narrowedTo } from "./harness";
import { judgeOf } from "./judges";
import type { Lineup } from "./lineup";

/** Every policy of a round judges all of its documents, so the work grows with the square of its size. */
const MOST_POLICIES_IN_A_ROUND = 8;

/** One document on every engine. */
export interface Trial {
  readonly manifest: Manifest;
  /** The reference's answer comes first. */
  readonly answers: readonly EngineAnswer[];
  /** For a fixture, each of these starts with the expected answer. */
  readonly mismatches: readonly Mismatch[];
}

export async function tryManifests(
  engines: readonly Engine[],
  manifests: readonly Manifest[],
  inventory: JsonObject,
): Promise<Trial[]> {
  const questions = manifests.map(({ document }) => ({ document, inventory }));
  const byDocument = await askJudges(engines.map(judgeOf), questions);
  return manifests.map((manifest, index) => {
    const answers = byDocument[index] ?? [];
    return { manifest, answers, mismatches: mismatchesIn(answers) };
  });
}

/**
 * Holds every engine to what the fixtures expect. Scenarios of different policies share one build of the Wasm and one
 * run of each program; only a scenario's own policy counts in its answers.
 */
export async function tryFixtures(lineup: Lineup, scenarios: readonly Scenario[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const round of inRounds(scenarios)) {
    const fixtures = round.flatMap(({ cases, ...scenario }) => cases.map((fixture) => ({ ...scenario, fixture })));
    const questions = fixtures.map(({ fixture, inventory }) => ({ document: fixture.manifest.document, inventory }));
    const answers = await askJudges(await lineup.judges(instancesOf(round)), questions);
    trials.push(...fixtures.map(({ instance, fixture }, at) => fixtureTrial(instance, fixture, answers[at] ?? [])));
  }
  return trials;
}

function fixtureTrial(instance: PolicyInstance, fixture: FixtureCase, allAnswers: readonly EngineAnswer[]): Trial {
  const policy = instance.policy.id;
  const verdicts = fixture.expected.map((message) => ({ policy, enforcement: instance.enforcement, message }));
  const answers = narrowedTo(policy, allAnswers);
  const mismatches = mismatchesIn([{ engine: "expected", answer: canonical({ verdicts }) }, ...answers]);
  return { manifest: fixture.manifest, answers, mismatches: mismatches.map((mismatch) => ({ ...mismatch, policy })) };
}

/** Parameters are compiled in, so a round has one set of them for each policy: its first, then its second, and so on. */
function inRounds(scenarios: readonly Scenario[]): Scenario[][] {
  const rounds: Scenario[][] = [];
  for (const ofPolicy of groupedBy(scenarios, ({ instance }) => instance.policy.id)) {
    groupedBy(ofPolicy, ({ instance }) => JSON.stringify(instance.params)).forEach((alike, round) => {
      (rounds[round] ??= []).push(...alike);
    });
  }
  return rounds.flatMap((round) => {
    const byPolicy = groupedBy(round, ({ instance }) => instance.policy.id);
    const batches = groupedBy([...byPolicy.entries()], ([at]) => Math.floor(at / MOST_POLICIES_IN_A_ROUND));
    return batches.map((batch) => batch.flatMap(([, ofPolicy]) => ofPolicy));
  });
}

function instancesOf(scenarios: readonly Scenario[]): PolicyInstance[] {
  return [...new Map(scenarios.map(({ instance }) => [instance.policy.id, instance])).values()];
}
