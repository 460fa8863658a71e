import { Cluster } from "../../kubernetes/cluster";
import { withApiServer } from "../../toolchain/test-server";
import { policiesOf, type PolicyInstance } from "../../model/policy";
import { UserError } from "../../support/errors";
import type { ManifestSet } from "../../manifests";
import { scenariosOf } from "../../project/sources/fixtures";
import { type TestBatch, batchOf, LENIENT_SERVER, type ServerResult, compareOnServer } from "../../engines/apiserver";
import type { EngineSet } from "../../engines/parity/engine-set";
import type { ParityResult } from "./report";
import { compareOnFixtures, compareOnManifests } from "../../engines/parity/comparisons";

export { requireEngines, type EngineSet, installedEngines } from "../../engines/parity/engine-set";
export { formatParity, mismatchCount, type ParityResult } from "./report";

export interface ParityChoices {
  /** Whether to start a real API server, and compare its CEL too. */
  readonly apiserver?: boolean;
}

/** As in `check`, the input counts as cluster state too. */
export async function parityOnManifests(
  engines: EngineSet,
  instances: readonly PolicyInstance[],
  input: ManifestSet,
  cluster: ManifestSet,
  choices: ParityChoices = {},
): Promise<ParityResult> {
  const { inventory } = Cluster.of([...cluster.manifests, ...input.manifests]);
  const evaluators = [...(await engines.mainEvaluators(instances)), ...engines.gatekeeperEvaluators(instances)];
  return {
    server: await compareOnApiServer(choices, [{ instances, manifests: input.manifests, inventory }]),
    comparisons: await compareOnManifests(evaluators, input.manifests, inventory),
    policies: policiesOf(instances).length,
    missingEngines: engines.missing,
    withoutFixtures: [],
    skipped: [...input.skipped, ...cluster.skipped],
  };
}

/** Fixtures test a policy as it is written, so the instances' parameters and enforcement play no part. */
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
  return {
    server: await compareOnApiServer(choices, scenarios.map(batchOf)),
    comparisons: await compareOnFixtures(engines, scenarios),
    policies: policies.length,
    missingEngines: engines.missing,
    withoutFixtures: policies.map(({ id }) => id).filter((id) => !tested.has(id)),
    skipped: [],
  };
}

export async function compareOnApiServer(
  { apiserver }: ParityChoices,
  batches: readonly TestBatch[],
): Promise<ServerResult | undefined> {
  return apiserver ? withApiServer((server) => compareOnServer(server, batches), LENIENT_SERVER) : undefined;
}
