import type { Manifest } from "../../manifests";
import type { FixtureCase, Scenario } from "../../model/fixture";
import type { PolicyInstance } from "../../model/policy";
import type { GatekeeperSettings } from "../../model/target";
import { groupedBy } from "../../support/grouping";
import type { JsonObject } from "../../support/json";
import type { EngineSet } from "./engine-set";
import {
  skippedIn,
  evaluateOnAll,
  canonical,
  findingsIn,
  type EngineEvaluation,
  type Evaluator,
  type Mismatch,
  mismatchesIn,
  narrowedTo,
  type EvaluationRequest,
} from "./harness";

/** Every policy in a build evaluates all of the build's documents, so the work is quadratic in this number. */
const MAX_POLICIES_PER_BUILD = 8;

/** The results of every engine for one document. */
export interface Comparison {
  readonly manifest: Manifest;
  /** The reference engine's evaluation comes first. */
  readonly evaluations: readonly EngineEvaluation[];
  /** For a fixture, the first evaluation in each mismatch is the expected one. */
  readonly mismatches: readonly Mismatch[];
  /** The engines that skipped a policy, and why. */
  readonly skips: readonly { readonly engine: string; readonly reason: string }[];
}

export interface FixtureComparison extends Comparison {
  readonly instance: PolicyInstance;
}

interface FixtureRequest extends EvaluationRequest {
  readonly instance: PolicyInstance;
  readonly fixture: FixtureCase;
}

export function compareOnManifests(
  evaluators: readonly Evaluator[],
  manifests: readonly Manifest[],
  inventory: JsonObject,
): Promise<Comparison[]> {
  return compareInClusters(
    evaluators,
    manifests.map((manifest) => ({ manifest, inventory })),
  );
}

/** Each manifest has a cluster state of its own. */
export async function compareInClusters(
  evaluators: readonly Evaluator[],
  inputs: readonly { readonly manifest: Manifest; readonly inventory: JsonObject }[],
): Promise<Comparison[]> {
  const requests = inputs.map(({ manifest, inventory }) => ({ document: manifest.document, inventory }));
  const byDocument = await evaluateOnAll(evaluators, requests);
  return inputs.map(({ manifest }, index) => {
    const evaluations = byDocument[index] ?? [];
    return { manifest, evaluations, mismatches: mismatchesIn(evaluations), skips: skipsIn(evaluations) };
  });
}

/** Gives each manifest one comparison, from those of engines that ran different policies. */
export function mergeComparisons(comparisons: readonly Comparison[]): Comparison[] {
  return groupedBy(comparisons, ({ manifest }) => manifest).map((group) => {
    if (group.length === 1) return group[0];
    const references = group.flatMap(({ evaluations }) => evaluations.slice(0, 1));
    const findings = references.flatMap(({ evaluation }) => findingsIn(evaluation));
    return {
      manifest: group[0].manifest,
      evaluations: [
        ...references.slice(0, 1).map(({ engine }) => ({ engine, evaluation: canonical({ findings }) })),
        ...group.flatMap(({ evaluations }) => evaluations.slice(1)),
      ],
      mismatches: group.flatMap(({ mismatches }) => mismatches),
      skips: group.flatMap(({ skips }) => skips),
    };
  });
}

/**
 * Compares every engine with what the fixtures expect. Scenarios of different policies share one build of the Wasm and
 * one run of each program, and each scenario is compared on the findings of its own policy only.
 */
export async function compareOnFixtures(
  engines: EngineSet,
  scenarios: readonly Scenario[],
  engine?: GatekeeperSettings["engine"],
): Promise<FixtureComparison[]> {
  const builds = groupIntoBuilds(scenarios);
  const requests = builds.flat().flatMap(requestsOf);

  async function evaluateEachBuild(): Promise<EngineEvaluation[][]> {
    const evaluations: EngineEvaluation[][] = [];
    for (const build of builds) {
      const evaluators = await engines.mainEvaluators(instancesOf(build));
      evaluations.push(...(await evaluateOnAll(evaluators, build.flatMap(requestsOf))));
    }
    return evaluations;
  }
  const instances = scenarios.map(({ instance }) => instance);
  const [, ...inCel] =
    engine === "cel" ? await engines.bundleEvaluators(instances, { link: false, typeGuard: false, engine }) : [];
  const gatekeeper = [
    ...engines.gatekeeperEvaluators(instances),
    ...inCel.map((one) => ({ ...one, name: `${one.name} (CEL)` })),
  ];
  const parts = await Promise.all([evaluateEachBuild(), evaluateOnAll(gatekeeper, requests)]);
  const evaluationsAt = (at: number): EngineEvaluation[] => parts.flatMap((part) => part[at] ?? []);
  return requests.map((request, at) => compareFixture(request, evaluationsAt(at)));
}

function requestsOf({ instance, inventory, cases }: Scenario): FixtureRequest[] {
  return cases.map((fixture) => ({ document: fixture.manifest.document, inventory, instance, fixture }));
}

function compareFixture(
  { instance, fixture }: FixtureRequest,
  allEvaluations: readonly EngineEvaluation[],
): FixtureComparison {
  const policy = instance.policy.id;
  const findings = fixture.expected.map((message) => ({ policy, enforcement: instance.enforcement, message }));
  const evaluations = narrowedTo(policy, allEvaluations);
  const mismatches = mismatchesIn([{ engine: "expected", evaluation: canonical({ findings }) }, ...evaluations]);
  return {
    instance,
    manifest: fixture.manifest,
    evaluations,
    mismatches: mismatches.map((mismatch) => ({ ...mismatch, policy })),
    skips: skipsIn(allEvaluations),
  };
}

function skipsIn(evaluations: readonly EngineEvaluation[]): Comparison["skips"] {
  return evaluations.flatMap(({ engine, evaluation }) =>
    [...new Set(skippedIn(evaluation).map(({ reason }) => reason))].map((reason) => ({ engine, reason })),
  );
}

/** Parameters are compiled into the Rego, so one build can hold only one set of parameters for each policy. */
function groupIntoBuilds(scenarios: readonly Scenario[]): Scenario[][] {
  const builds: Scenario[][] = [];
  for (const ofPolicy of groupedBy(scenarios, ({ instance }) => instance.policy.id)) {
    groupedBy(ofPolicy, ({ instance }) => JSON.stringify(instance.params)).forEach((group, build) => {
      (builds[build] ??= []).push(...group);
    });
  }
  return builds.flatMap((build) => {
    const byPolicy = groupedBy(build, ({ instance }) => instance.policy.id);
    const batches = groupedBy([...byPolicy.entries()], ([at]) => Math.floor(at / MAX_POLICIES_PER_BUILD));
    return batches.map((batch) => batch.flatMap(([, ofPolicy]) => ofPolicy));
  });
}

function instancesOf(scenarios: readonly Scenario[]): PolicyInstance[] {
  return [...new Map(scenarios.map(({ instance }) => [instance.policy.id, instance])).values()];
}
