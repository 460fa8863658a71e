import type { PolicyInstance } from "../../compiler/policy";
import type { JsonObject } from "../../json";
import type { Manifest } from "../../manifests";
import type { FixtureCase, Scenario } from "../../project/fixtures";
import type { Engine } from "../engine";
import { askEngines, canonical, type EngineAnswer, type Mismatch, mismatchesIn, narrowedTo } from "./harness";
import type { Lineup } from "./lineup";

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
  const documents = manifests.map(({ document }) => document);
  const byDocument = await askEngines(engines, documents, inventory);
  return manifests.map((manifest, index) => {
    const answers = byDocument[index] ?? [];
    return { manifest, answers, mismatches: mismatchesIn(answers) };
  });
}

/**
 * Holds every engine to what the fixtures expect. Scenarios of different policies share one build of the Wasm, and
 * those with the same cluster share one run of each program; only a scenario's own policy counts in its answers.
 */
export async function tryFixtures(lineup: Lineup, scenarios: readonly Scenario[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const round of inRounds(scenarios)) {
    const inProcess = await lineup.inProcess(instancesOf(round));
    for (const batch of groupedBy(round, ({ inventory }) => JSON.stringify(inventory))) {
      const engines = [...inProcess, ...lineup.external(instancesOf(batch))];
      const fixtures = batch.flatMap(({ instance, cases }) => cases.map((fixture) => ({ instance, fixture })));
      const documents = fixtures.map(({ fixture }) => fixture.manifest.document);
      const answers = await askEngines(engines, documents, batch[0]?.inventory ?? {});
      trials.push(...fixtures.map(({ instance, fixture }, at) => fixtureTrial(instance, fixture, answers[at] ?? [])));
    }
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
  return rounds;
}

function instancesOf(scenarios: readonly Scenario[]): PolicyInstance[] {
  return [...new Map(scenarios.map(({ instance }) => [instance.policy.id, instance])).values()];
}

function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}
