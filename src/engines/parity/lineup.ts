import type { PolicyInstance } from "../../compiler/policy";
import { conftestModules } from "../../targets/rego-modules";
import { findProgram, requireOpa } from "../../toolchain";
import { conftestEngine } from "../conftest";
import type { Engine } from "../engine";
import { opaEngine } from "../opa";
import { loadReference } from "../reference";
import { wasmEngine } from "../wasm";
import { compileWasm } from "../wasm-compile";

/** The engines at hand, in two groups by what they cost. */
export interface Lineup {
  /** Slow to build and quick to ask. The first is the reference. */
  inProcess(instances: readonly PolicyInstance[]): Promise<Engine[]>;
  /** Free to build, but each call starts a program that compiles all the Rego. */
  external(instances: readonly PolicyInstance[]): Engine[];
  /** The names of the engines that are not installed. */
  readonly missing: readonly string[];
}

/** The Wasm is built by opa, so opa is always among them. */
export async function findLineup(notify: (line: string) => void): Promise<Lineup> {
  const opa = await requireOpa(notify);
  const conftest = findProgram("conftest");
  return {
    async inProcess(instances): Promise<Engine[]> {
      const building = compileWasm(opa, conftestModules(instances));
      const [reference, wasm] = await Promise.all([loadReference(instances), building]);
      return [reference, wasmEngine(wasm)];
    },
    external(instances): Engine[] {
      const modules = conftestModules(instances);
      return [opaEngine(opa, modules), ...(conftest === undefined ? [] : [conftestEngine(conftest, modules)])];
    },
    missing: conftest === undefined ? ["conftest"] : [],
  };
}

export async function allEngines(lineup: Lineup, instances: readonly PolicyInstance[]): Promise<Engine[]> {
  return [...(await lineup.inProcess(instances)), ...lineup.external(instances)];
}
