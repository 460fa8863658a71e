import type { PolicyInstance } from "../../compiler/policy";
import { conftestModules } from "../../targets/rego-modules";
import { findProgram, requireOpa } from "../../toolchain";
import { conftestEngine } from "../conftest";
import type { Engine } from "../engine";
import { findGator, gatekeeperJudges } from "../gatekeeper";
import { opaEngine } from "../opa";
import { loadReference } from "../reference";
import type { TextFiles } from "../scratch";
import { wasmEngine } from "../wasm";
import { compileWasm } from "../wasm-compile";
import type { Judge } from "./harness";
import { judgeOf, oneRunJudge, referenceJudge } from "./judges";

/** The engines at hand. The reference comes first, and those that start a program come last. */
export interface Lineup {
  /** The TypeScript, and the engines that run package `main`, into which the parameters are compiled. */
  mainJudges(instances: readonly PolicyInstance[]): Promise<Judge[]>;
  /** The engines that run the templates, which take their parameters from the Constraints. */
  gatekeeperJudges(instances: readonly PolicyInstance[]): Judge[];
  /** All but gator, which is too slow for generated inputs. */
  judges(instances: readonly PolicyInstance[]): Promise<Judge[]>;
  /** The names of the engines that are not installed. gator is a bonus, and is never among them. */
  readonly missing: readonly string[];
}

/** The Wasm is built by opa, so opa is always among them. */
export async function findLineup(
  notify: (line: string) => void,
  regoOf: (instances: readonly PolicyInstance[]) => TextFiles = conftestModules,
): Promise<Lineup> {
  const opa = await requireOpa(notify);
  const conftest = findProgram("conftest");
  const programs = [(modules: TextFiles): Engine => opaEngine(opa, modules)];
  if (conftest !== undefined) programs.push((modules) => conftestEngine(conftest, modules));

  async function mainJudges(instances: readonly PolicyInstance[]): Promise<Judge[]> {
    const modules = regoOf(instances);
    const [wasm, reference] = await Promise.all([compileWasm(opa, modules), loadReference(instances)]);
    const external = programs.map((engineFor) => oneRunJudge(engineFor, modules));
    return [referenceJudge(reference), judgeOf(wasmEngine(wasm)), ...external];
  }
  return {
    mainJudges,
    gatekeeperJudges: (instances) => gatekeeperJudges(instances, opa, findGator()),
    judges: async (instances) => [...(await mainJudges(instances)), ...gatekeeperJudges(instances, opa)],
    missing: conftest === undefined ? ["conftest"] : [],
  };
}
