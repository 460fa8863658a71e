// `parity --fuzz`: the engines compared on inputs that are generated for each policy.
import { Cluster } from "../../../kubernetes/cluster";
import { type CompiledPolicy, policiesOf, type PolicyInstance } from "../../../model/policy";
import { type GatekeeperSettings, instancesFor } from "../../../model/target";
import { groupedBy } from "../../../support/grouping";
import type { ManifestSet } from "../../../manifests";
import { scenariosOf } from "../../../project/sources/fixtures";
import type { EngineSet } from "..";
import { asBuiltEvaluators } from "../bundle";
import { compareOnSamples } from "./comparison";
import { Random } from "./random";
import type { FuzzedPolicy, FuzzResult } from "./report";
import { searchInputs } from "./search";
import { seedsFor } from "./seeds";
import { sitesOf } from "../../../engines/reference/deny-sites";

export { randomSeed } from "./random";
export { formatFuzz, fuzzMismatchCount, type FuzzResult } from "./report";

export interface FuzzOptions {
  /** How many inputs each policy gets. */
  readonly count: number;
  readonly seed: number;
  /** Manifests to mutate, beside the fixtures. As in `check`, they count as cluster state too. */
  readonly input: ManifestSet;
  readonly cluster: ManifestSet;
  /** The form of the Gatekeeper bundle, which gets the inputs of each policy in it. */
  readonly gatekeeper?: GatekeeperSettings;
}

export async function fuzz(
  engineSet: EngineSet,
  instances: readonly PolicyInstance[],
  { count, seed, input, cluster, gatekeeper }: FuzzOptions,
): Promise<FuzzResult> {
  const { inventory } = Cluster.of([...cluster.manifests, ...input.manifests]);
  const policies: FuzzedPolicy[] = [];
  const engines = new Set<string>();
  const installed = instancesFor("gatekeeper", instances);
  // gator is too slow for generated inputs.
  const bundle = (await asBuiltEvaluators(engineSet, instances, gatekeeper)).filter(
    ({ name }) => !name.startsWith("gator"),
  );
  for (const policy of policiesOf(instances)) {
    const random = new Random(seed, policy.id);
    const seeds = seedsFor(policy, input.manifests, inventory, random);
    const sites = sitesOf(policy);
    const configured = instances.filter((instance) => instance.policy === policy);
    let fuzzed: FuzzedPolicy = {
      id: policy.id,
      outcomes: [],
      sites,
      unfired: sites,
      mismatches: 0,
      counterexamples: [],
    };
    for (const instance of [...configured, ...fixtureInstances(policy, configured)]) {
      // Many policies do nothing without parameters, so the fixtures' parameters are tried too.
      if (fuzzed.unfired.length === 0 && !configured.includes(instance)) break;
      const [evaluators, inputs] = await Promise.all([
        engineSet.evaluators([instance]),
        searchInputs(instance, seeds, count, random),
      ]);
      const samples = inputs.map(({ sample }) => sample);
      const groups = installed.includes(instance) && bundle.length > 0 ? [evaluators, bundle] : [evaluators];
      const results = await Promise.all(groups.map((group) => compareOnSamples(group, samples)));
      const counterexamples = results.flatMap((result) => result.counterexamples);
      for (const { name } of groups.flat()) engines.add(name);
      fuzzed = {
        ...fuzzed,
        outcomes: [...fuzzed.outcomes, ...inputs.map(({ outcome }) => outcome)],
        unfired: fuzzed.unfired.filter((site) => !inputs.some(({ fired }) => fired.includes(site))),
        mismatches: results.reduce((sum, { mismatches }) => sum + mismatches, fuzzed.mismatches),
        counterexamples: [
          ...fuzzed.counterexamples,
          ...counterexamples.map((one) => ({ ...one, params: instance.params })),
        ],
      };
    }
    policies.push(fuzzed);
  }
  return {
    seed,
    policies,
    engines: [...engines],
    missingEngines: engineSet.missing,
    skipped: [...input.skipped, ...cluster.skipped],
  };
}

/** The instances of a policy's fixtures whose parameters are not among those configured. */
function fixtureInstances(policy: CompiledPolicy, configured: readonly PolicyInstance[]): PolicyInstance[] {
  const all = [...configured, ...scenariosOf(policy).map(({ instance }) => instance)];
  return groupedBy(all, ({ params }) => JSON.stringify(params)).flatMap(([first]) =>
    configured.includes(first) ? [] : [first],
  );
}
