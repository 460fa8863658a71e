import { Cluster } from "../../admission/cluster";
import { policiesOf, type PolicyInstance } from "../../compiler/policy";
import { UserError } from "../../errors";
import type { ManifestSet } from "../../manifests";
import { scenariosOf } from "../../project/fixtures";
import type { Lineup } from "./lineup";
import type { ParityResult } from "./report";
import { tryFixtures, tryManifests } from "./trials";

export { findLineup, type Lineup } from "./lineup";
export { formatParity, mismatchCount, type ParityResult } from "./report";

/** As in `check`, the input counts as cluster state too. */
export async function parityOnManifests(
  lineup: Lineup,
  instances: readonly PolicyInstance[],
  input: ManifestSet,
  cluster: ManifestSet,
): Promise<ParityResult> {
  const { inventory } = Cluster.of([...cluster.manifests, ...input.manifests]);
  const judges = [...(await lineup.mainJudges(instances)), ...lineup.gatekeeperJudges(instances)];
  return {
    trials: await tryManifests(judges, input.manifests, inventory),
    policies: policiesOf(instances).length,
    missingEngines: lineup.missing,
    withoutFixtures: [],
    skipped: [...input.skipped, ...cluster.skipped],
  };
}

/** Fixtures test a policy as it is written, so the instances' parameters and enforcement play no part. */
export async function parityOnFixtures(lineup: Lineup, instances: readonly PolicyInstance[]): Promise<ParityResult> {
  const policies = policiesOf(instances);
  const scenarios = policies.flatMap(scenariosOf);
  if (scenarios.length === 0) {
    throw new UserError("no selected policy has a fixtures folder beside its policy.ts; name manifests to run instead");
  }
  const tested = new Set(scenarios.map(({ instance }) => instance.policy.id));
  return {
    trials: await tryFixtures(lineup, scenarios),
    policies: policies.length,
    missingEngines: lineup.missing,
    withoutFixtures: policies.map(({ id }) => id).filter((id) => !tested.has(id)),
    skipped: [],
  };
}
