import { expect } from "@jest/globals";
import { runBatch } from "../../fuzz/language/batch";
import { serveKind } from "../../fuzz/language/cel-probe";
import { type ApiServer } from "../../../src/toolchain/test-server";
import { printFigures } from "../../support/figures";

const [SEED, PROGRAMS, INPUTS] = [1, 20, 20];

/** Runs the first programs of `CEL=1 npm run fuzz`. */
export async function expectGeneratedProgramsAgree(server: ApiServer): Promise<void> {
  await serveKind(server, "Sample");
  const indexes = Array.from({ length: PROGRAMS }, (_, index) => index);
  const task = { seed: SEED, indexes, inputs: INPUTS, describe: 0, refusalsAreFailures: false };
  const { counts, failures } = await runBatch(server, task);
  const { "programs run": run = 0, "programs that gave a finding": withFinding = 0, evaluations = 0 } = counts;
  printFigures(`${run} of ${PROGRAMS} ran, in ${evaluations} evaluations; ${failures.length} failures`);
  expect(failures.map(({ index, kind }) => `${kind}: run CEL=1 SEED=${SEED} ONLY=${index} npm run fuzz`)).toEqual([]);
  expect(withFinding).toBeGreaterThanOrEqual(PROGRAMS / 2);
}
