import { Cluster } from "../../kubernetes/cluster";
import { DEFAULT_PROFILE } from "../../kubernetes/profiles";
import { withApiServer } from "../../toolchain/test-server";
import { policiesOf, type PolicyInstance } from "../../model/policy";
import { type GatekeeperSettings, instancesFor, type VapSettings } from "../../model/target";
import { SEPARATE } from "../../targets/gatekeeper";
import { groupedBy } from "../../support/grouping";
import { UserError } from "../../support/errors";
import type { ManifestSet } from "../../manifests";
import type { Scenario } from "../../model/fixture";
import { scenariosOf } from "../../project/sources/fixtures";
import { type TestBatch, batchOf, LENIENT_SERVER, type ServerResult, compareOnServer } from "../../engines/apiserver";
import { compareOffline } from "../../engines/apiserver/offline";
import type { EngineSet } from "../../engines/parity/engine-set";
import { asBuiltEvaluators } from "./bundle";
import type { Evaluator } from "../../engines/parity/harness";
import type { ParityResult } from "./report";
import {
  compareInClusters,
  compareOnFixtures,
  compareOnManifests,
  mergeComparisons,
} from "../../engines/parity/comparisons";

export { requireEngines, type EngineSet, installedEngines } from "../../engines/parity/engine-set";
export { formatParity, mismatchCount, type ParityResult } from "./report";

export interface ParityChoices {
  /** Whether to run the CEL at all, which is the default. */
  readonly cel?: boolean;
  /** Whether to start a real API server, and run the CEL there too. */
  readonly apiserver?: boolean;
  /** The forms that the project builds. The default is a guarded template and an admission policy for each policy. */
  readonly gatekeeper?: GatekeeperSettings;
  readonly vap?: VapSettings;
}

/** Each engine runs the policies of its target. As in `check`, the input counts as cluster state too. */
export async function parityOnManifests(
  engines: EngineSet,
  instances: readonly PolicyInstance[],
  input: ManifestSet,
  cluster: ManifestSet,
  choices: ParityChoices = {},
): Promise<ParityResult> {
  const { inventory } = Cluster.of([...cluster.manifests, ...input.manifests]);
  const groups = await evaluatorsByTarget(engines, instances, choices.gatekeeper ?? SEPARATE);
  const batch = { instances: instancesFor("vap", instances), manifests: input.manifests, inventory };
  const comparisons = await Promise.all(groups.map((group) => compareOnManifests(group, input.manifests, inventory)));
  const cel = await compareCel(choices, [batch]);
  if (groups.length === 0 && cel.every(({ evaluated, refused }) => evaluated.size + refused.size === 0)) {
    throw new UserError(
      'the policies have only the target "vap", and no CEL of theirs saw a document, so nothing was compared',
    );
  }
  return {
    cel,
    comparisons: mergeComparisons(comparisons.flat()),
    instances,
    policies: policiesOf(instances).length,
    missingEngines: engines.missing,
    withoutFixtures: [],
    skipped: [...input.skipped, ...cluster.skipped],
  };
}

/** Engines that run the same instances form a group, which starts with the TypeScript of those instances. */
async function evaluatorsByTarget(
  engines: EngineSet,
  instances: readonly PolicyInstance[],
  settings: GatekeeperSettings,
): Promise<Evaluator[][]> {
  // `check --engine wasm` runs the same Rego as conftest.
  const offline = [...new Set([...instancesFor("check", instances), ...instancesFor("conftest", instances)])];
  const installed = instancesFor("gatekeeper", instances);
  const main = offline.length > 0 ? await engines.mainEvaluators(offline) : [];
  const bundle = installed.length > 0 ? await engines.bundleEvaluators(installed, settings) : [];
  const areSame = offline.length === installed.length && installed.every((one) => offline.includes(one));
  return (areSame ? [[...main, ...bundle.slice(1)]] : [main, bundle]).filter((group) => group.length > 0);
}

/**
 * Fixtures test a policy as it is written, whatever its instances' settings. Their documents then go to the linked
 * bundles too, which hold the instances as they are configured.
 */
export async function parityOnFixtures(
  engines: EngineSet,
  instances: readonly PolicyInstance[],
  choices: ParityChoices = {},
): Promise<ParityResult> {
  const policies = policiesOf(instances);
  const scenarios = policies.flatMap(scenariosOf);
  if (scenarios.length === 0) {
    throw new UserError("no selected policy has a fixtures folder beside its policy.ts; name manifests to run instead");
  }
  const tested = new Set(scenarios.map(({ instance }) => instance.policy.id));
  const bundle = await asBuiltEvaluators(engines, instances, choices.gatekeeper);
  const inputs = scenariosAmong(instancesFor("gatekeeper", instances), scenarios).flatMap(({ cases, inventory }) =>
    cases.map(({ manifest }) => ({ manifest, inventory })),
  );
  const linked = choices.vap?.link ? linkedBatches(instancesFor("vap", instances), scenarios) : [];
  return {
    cel: await compareCel(choices, [...scenarios.map(batchOf), ...linked]),
    comparisons: mergeComparisons([
      ...(await compareOnFixtures(engines, scenarios, choices.gatekeeper?.engine)),
      ...(bundle.length > 0 ? await compareInClusters(bundle, inputs) : []),
    ]),
    instances,
    policies: policies.length,
    missingEngines: engines.missing,
    withoutFixtures: policies.map(({ id }) => id).filter((id) => !tested.has(id)),
    skipped: [],
  };
}

function scenariosAmong(instances: readonly PolicyInstance[], scenarios: readonly Scenario[]): Scenario[] {
  return scenarios.filter(({ instance }) => instances.some(({ policy }) => policy === instance.policy));
}

/** A batch has one cluster state, and each batch is installed anew. */
function linkedBatches(instances: readonly PolicyInstance[], scenarios: readonly Scenario[]): TestBatch[] {
  return groupedBy(scenariosAmong(instances, scenarios), ({ inventory }) => JSON.stringify(inventory)).map((group) => ({
    instances,
    inventory: group[0].inventory,
    manifests: group.flatMap((scenario) => batchOf(scenario).manifests),
  }));
}

/** The result of the engine "cel" and, if it is asked for, that of a real API server. */
export async function compareCel(
  { cel = true, apiserver, vap }: ParityChoices,
  batches: readonly TestBatch[],
): Promise<ServerResult[]> {
  if (!cel) return [];
  const offline = await compareOffline(batches, vap);
  if (!apiserver) return [offline];
  const options = { ...LENIENT_SERVER, version: `1.${(vap?.profile ?? DEFAULT_PROFILE).modelledMinor}` };
  return [offline, await withApiServer((server) => compareOnServer(server, batches, vap), options)];
}
