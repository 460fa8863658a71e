import type { PolicyInstance } from "../../model/policy";
import { conftestModules } from "../../targets/rego/modules";
import { findProgram, findProgramPreferringPinned, requireOpa } from "../../toolchain";
import { conftestEngine } from "../conftest";
import type { Engine } from "../engine";
import { findGator, gatekeeperJudges } from "../gatekeeper";
import { opaEngine } from "../opa";
import { loadReference } from "../reference";
import type { TextFiles } from "../../support/temporary-folder";
import { wasmEngine } from "../wasm";
import { compileWasm } from "../wasm/compile";
import type { Judge } from "./harness";
import { judgeOf, oneRunJudge, referenceJudge } from "./evaluators";

/** The engines at hand. The reference comes first, and those that start a program come last. */
export interface Lineup {
  /** The TypeScript, and the engines that run package `main`, into which the parameters are compiled. */
  mainJudges(instances: readonly PolicyInstance[]): Promise<Judge[]>;
  /** The engines that run the templates, which take their parameters from the Constraints. */
  gatekeeperJudges(instances: readonly PolicyInstance[]): Judge[];
  /** All but gator, which is too slow for generated inputs. */
  judges(instances: readonly PolicyInstance[]): Promise<Judge[]>;
  /** The programs that are not installed. gator is a bonus, and is never among them. */
  readonly missing: readonly string[];
}

type RegoMaker = (instances: readonly PolicyInstance[]) => TextFiles;

/** Installs opa if there is none. */
export async function findLineup(notify: (line: string) => void, regoOf?: RegoMaker): Promise<Lineup> {
  return lineupWith(await requireOpa(notify), regoOf);
}

/** Installs nothing. */
export function lineupAtHand(): Lineup {
  return lineupWith(findProgramPreferringPinned("opa"));
}

/** Without opa there is no Wasm, which it builds, and nothing to run Gatekeeper's templates. */
function lineupWith(opa: string | undefined, regoOf: RegoMaker = conftestModules): Lineup {
  const conftest = findProgram("conftest");
  const programs: ((modules: TextFiles) => Engine)[] = [];
  if (opa !== undefined) programs.push((modules) => opaEngine(opa, modules));
  if (conftest !== undefined) programs.push((modules) => conftestEngine(conftest, modules));

  async function mainJudges(instances: readonly PolicyInstance[]): Promise<Judge[]> {
    const modules = regoOf(instances);
    const [wasm, reference] = await Promise.all([
      opa === undefined ? undefined : compileWasm(opa, modules),
      loadReference(instances),
    ]);
    const external = programs.map((engineFor) => oneRunJudge(engineFor, modules));
    return [referenceJudge(reference), ...(wasm ? [judgeOf(wasmEngine(wasm))] : []), ...external];
  }
  const templateJudges = (instances: readonly PolicyInstance[], gator?: string): Judge[] =>
    opa === undefined ? [] : gatekeeperJudges(instances, opa, gator);
  return {
    mainJudges,
    gatekeeperJudges: (instances) => templateJudges(instances, findGator()),
    judges: async (instances) => [...(await mainJudges(instances)), ...templateJudges(instances)],
    missing: [...(opa === undefined ? ["opa"] : []), ...(conftest === undefined ? ["conftest"] : [])],
  };
}
