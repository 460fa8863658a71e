// `parity --fuzz`: the engines compared on inputs that are generated for each policy.
import { Cluster } from "../../admission/cluster";
import type { PolicyInstance } from "../../compiler/policy";
import type { ManifestSet } from "../../manifests";
import type { Lineup } from "../parity";
import { compare } from "./comparison";
import { Random } from "./random";
import type { FuzzedPolicy, FuzzResult } from "./report";
import { searchInputs } from "./search";
import { seedsFor } from "./seeds";
import { sitesOf } from "./sites";

export { randomSeed } from "./random";
export { formatFuzz, fuzzMismatchCount, type FuzzResult } from "./report";

export interface FuzzOptions {
  /** How many inputs each policy gets. */
  readonly count: number;
  readonly seed: number;
  /** Manifests to mutate, beside the fixtures. As in `check`, they count as cluster state too. */
  readonly input: ManifestSet;
  readonly cluster: ManifestSet;
}

export async function fuzz(
  lineup: Lineup,
  instances: readonly PolicyInstance[],
  { count, seed, input, cluster }: FuzzOptions,
): Promise<FuzzResult> {
  const { inventory } = Cluster.of([...cluster.manifests, ...input.manifests]);
  const policies: FuzzedPolicy[] = [];
  let engines: string[] = [];
  for (const instance of instances) {
    const { policy } = instance;
    const random = new Random(seed, policy.id);
    const seeds = seedsFor(policy, input.manifests, inventory, random);
    const [judges, inputs] = await Promise.all([
      lineup.judges([instance]),
      searchInputs(instance, seeds, count, random),
    ]);
    const fired = new Set(inputs.flatMap((one) => one.fired));
    const sites = sitesOf(policy);
    engines = judges.map(({ name }) => name);
    policies.push({
      id: policy.id,
      outcomes: inputs.map(({ outcome }) => outcome),
      sites,
      unfired: sites.filter((site) => !fired.has(site)),
      ...(await compare(
        judges,
        inputs.map(({ sample }) => sample),
      )),
    });
  }
  return { seed, policies, engines, missingEngines: lineup.missing, skipped: [...input.skipped, ...cluster.skipped] };
}
