import type { PolicyInstance } from "../../compiler/policy";
import { conftestModules } from "../../targets/rego-modules";
import { findProgram, requireOpa } from "../../toolchain";
import { conftestEngine } from "../conftest";
import type { Engine } from "../engine";
import { opaEngine } from "../opa";
import { loadReference } from "../reference";
import type { TextFiles } from "../scratch";
import { wasmEngine } from "../wasm";
import { compileWasm } from "../wasm-compile";
import type { Judge } from "./harness";
import { judgeOf, oneRunJudge } from "./judges";

/** The engines at hand. The reference comes first, and those that start a program come last. */
export interface Lineup {
  /** For documents that share one cluster. */
  engines(instances: readonly PolicyInstance[]): Promise<Engine[]>;
  judges(instances: readonly PolicyInstance[]): Promise<Judge[]>;
  /** The names of the engines that are not installed. */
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

  async function inProcess(instances: readonly PolicyInstance[], modules: TextFiles): Promise<Engine[]> {
    const [wasm, reference] = await Promise.all([compileWasm(opa, modules), loadReference(instances)]);
    return [reference, wasmEngine(wasm)];
  }
  return {
    async engines(instances): Promise<Engine[]> {
      const modules = regoOf(instances);
      return [...(await inProcess(instances, modules)), ...programs.map((engineFor) => engineFor(modules))];
    },
    async judges(instances): Promise<Judge[]> {
      const modules = regoOf(instances);
      const external = programs.map((engineFor) => oneRunJudge(engineFor, modules));
      return [...(await inProcess(instances, modules)).map(judgeOf), ...external];
    },
    missing: conftest === undefined ? ["conftest"] : [],
  };
}
