import type { PolicyInstance } from "../../model/policy";
import type { GatekeeperSettings } from "../../model/target";
import { conftestModules } from "../../targets/conftest";
import { findProgram, findProgramPreferringPinned, requireOpa } from "../../toolchain";
import { conftestEngine } from "../conftest";
import type { Engine } from "../engine";
import { findGator, gatekeeperEvaluators } from "../gatekeeper";
import { opaEngine } from "../opa";
import { loadReference } from "../reference";
import type { TextFiles } from "../../support/temporary-folder";
import { wasmEngine } from "../wasm";
import { compileWasm } from "../wasm/compile";
import type { Evaluator } from "./harness";
import { evaluatorOf, singleRunEvaluator, referenceEvaluator } from "./evaluators";
import { onlyWellTyped } from "./well-typed";

/** The available engines. The reference engine comes first, and those that start a program come last. */
export interface EngineSet {
  /** The TypeScript, and the engines that run package `main`, into which the parameters are compiled. */
  mainEvaluators(instances: readonly PolicyInstance[]): Promise<Evaluator[]>;
  /** The engines that run the templates, which take their parameters from the Constraints. */
  gatekeeperEvaluators(instances: readonly PolicyInstance[]): Evaluator[];
  /** The TypeScript, and the engines that run the templates in the form that `settings` give them. */
  bundleEvaluators(instances: readonly PolicyInstance[], settings: GatekeeperSettings): Promise<Evaluator[]>;
  /** All evaluators except gator, which is too slow for generated inputs. */
  evaluators(instances: readonly PolicyInstance[]): Promise<Evaluator[]>;
  /** The programs that are not installed. gator is optional, so it is never listed. */
  readonly missing: readonly string[];
}

type RegoGenerator = (instances: readonly PolicyInstance[]) => TextFiles;

/** Installs opa if there is none. */
export async function requireEngines(notify: (line: string) => void, regoOf?: RegoGenerator): Promise<EngineSet> {
  return engineSetWith(await requireOpa(notify), regoOf);
}

/** Uses only the programs that are already installed. */
export function installedEngines(): EngineSet {
  return engineSetWith(findProgramPreferringPinned("opa"));
}

/** Without opa, the Wasm cannot be built and Gatekeeper's templates cannot be run. */
function engineSetWith(opa: string | undefined, regoOf: RegoGenerator = conftestModules): EngineSet {
  const conftest = findProgram("conftest");
  const programs: ((modules: TextFiles) => Engine)[] = [];
  if (opa !== undefined) programs.push((modules) => opaEngine(opa, modules));
  if (conftest !== undefined) programs.push((modules) => conftestEngine(conftest, modules));

  async function mainEvaluators(instances: readonly PolicyInstance[]): Promise<Evaluator[]> {
    const modules = regoOf(instances);
    const [wasm, reference] = await Promise.all([
      opa === undefined ? undefined : compileWasm(opa, modules),
      loadReference(instances),
    ]);
    const external = programs.map((engineFor) => singleRunEvaluator(engineFor, modules));
    return [referenceEvaluator(reference), ...(wasm ? [evaluatorOf(wasmEngine(wasm))] : []), ...external];
  }
  const templateEvaluators = (instances: readonly PolicyInstance[], gator?: string): Evaluator[] =>
    opa === undefined ? [] : gatekeeperEvaluators(instances, opa, gator);
  async function bundleEvaluators(
    instances: readonly PolicyInstance[],
    settings: GatekeeperSettings,
  ): Promise<Evaluator[]> {
    const reference = await loadReference(instances);
    const templates = opa === undefined ? [] : gatekeeperEvaluators(instances, opa, findGator(), settings);
    return [
      referenceEvaluator(reference),
      ...templates.map((one) => (settings.typeGuard ? one : onlyWellTyped(one, instances, reference))),
    ];
  }
  return {
    mainEvaluators,
    bundleEvaluators,
    gatekeeperEvaluators: (instances) => templateEvaluators(instances, findGator()),
    evaluators: async (instances) => [...(await mainEvaluators(instances)), ...templateEvaluators(instances)],
    missing: [...(opa === undefined ? ["opa"] : []), ...(conftest === undefined ? ["conftest"] : [])],
  };
}
