// A policy's fixtures and its generated inputs test it alone. A bundle that links it with others is compared as well.
import type { EngineSet } from "../../engines/parity/engine-set";
import type { Evaluator } from "../../engines/parity/harness";
import type { PolicyInstance } from "../../model/policy";
import { type GatekeeperSettings, instancesFor } from "../../model/target";

/** The evaluators of the Gatekeeper bundle, or none if it has only the guarded, separate templates that run anyway. */
export async function asBuiltEvaluators(
  engines: EngineSet,
  instances: readonly PolicyInstance[],
  settings: GatekeeperSettings | undefined,
): Promise<Evaluator[]> {
  const installed = instancesFor("gatekeeper", instances);
  if (!settings || (!settings.link && settings.typeGuard) || installed.length === 0) return [];
  const evaluators = await engines.bundleEvaluators(installed, settings);
  return evaluators.map((one, at) => (at === 0 ? one : { ...one, name: `${one.name} (as built)` }));
}
