import type { Engine } from "../../engines/engine";
import { wasmEngine } from "../../engines/wasm";
import { compileWasm } from "../../engines/wasm/compile";
import { instancesFor } from "../../model/target";
import { loadProject, type ProjectOptions } from "../../project/load";
import { conftestModules } from "../../targets/conftest";
import { requireOpa } from "../../toolchain";
import { tell } from "../shared/terminal";

/** The selected policies as `build` would ship them. */
export async function wasmEngineFor(options: ProjectOptions): Promise<Engine> {
  const { instances } = loadProject(options, "evaluate");
  return wasmEngine(await compileWasm(await requireOpa(tell), conftestModules(instancesFor("check", instances))));
}
