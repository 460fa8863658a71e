import { formatFuzz, fuzz, fuzzMismatchCount, randomSeed } from "./fuzz";
import { requireEngines, formatParity, mismatchCount, parityOnFixtures, parityOnManifests } from ".";
import { UserError } from "../../support/errors";
import { readAllOrFail } from "../../manifests/inputs";
import { readClusterPaths } from "../../project/cluster/sources";
import type { ProjectOptions } from "../../project/load";
import { openProject } from "../shared/open-project";
import { EXIT, type ExitStatus, tell } from "../shared/terminal";

export interface ParityOptions extends ProjectOptions {
  readonly cluster?: readonly string[];
  readonly fuzz?: number;
  readonly seed?: number;
  readonly apiserver?: boolean;
}

export async function runParity(paths: readonly string[], options: ParityOptions): Promise<ExitStatus> {
  if (options.seed !== undefined && options.fuzz === undefined) throw new UserError("--seed needs --fuzz N");
  if (options.apiserver && options.fuzz !== undefined) {
    throw new UserError(
      "--apiserver evaluates manifests and fixtures, not the inputs of --fuzz; run them one at a time",
    );
  }
  if (paths.length === 0 && options.cluster !== undefined && options.fuzz === undefined) {
    throw new UserError("--cluster needs a PATH to evaluate; fixtures bring their own cluster.yaml");
  }
  const input = readAllOrFail(paths);
  const { instances, gatekeeper, vap, profile } = openProject(options, "evaluate");
  const cluster = await readClusterPaths(options.cluster ?? [], profile);
  const engines = await requireEngines(tell);
  if (options.fuzz !== undefined) {
    const seed = options.seed ?? randomSeed();
    // The seed is printed first, so that an interrupted run can be repeated too.
    tell(`fuzzing with --seed ${seed}`);
    const fuzzed = await fuzz(engines, instances, { count: options.fuzz, seed, input, cluster, gatekeeper });
    process.stdout.write(formatFuzz(fuzzed));
    return fuzzMismatchCount(fuzzed) === 0 ? EXIT.ok : EXIT.failed;
  }
  const choices = { apiserver: options.apiserver, gatekeeper, vap };
  const result =
    paths.length === 0
      ? await parityOnFixtures(engines, instances, choices)
      : await parityOnManifests(engines, instances, input, cluster, choices);
  process.stdout.write(formatParity(result));
  return mismatchCount(result) === 0 ? EXIT.ok : EXIT.failed;
}
