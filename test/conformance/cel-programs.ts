import { runBatch } from "../fuzz/language/batch";
import { serveKind } from "../fuzz/language/cel-probe";
import type { Bench } from "./cel";
import { type Outcome, unless } from "./suite";

const [SEED, PROGRAMS, INPUTS] = [1, 20, 20];

/** The start of `fuzz-language --cel`. */
export async function generatedPrograms({ server }: Bench): Promise<Outcome> {
  await serveKind(server, "Sample");
  const indexes = Array.from({ length: PROGRAMS }, (_, index) => index);
  const task = { seed: SEED, indexes, inputs: INPUTS, describe: 0, refusalsAreFaults: false };
  const { counts, faults } = await runBatch(server, task);
  const { "programs run": run = 0, "programs that gave a finding": telling = 0, evaluations = 0 } = counts;
  return {
    report: [`Generated programs: ${run} of ${PROGRAMS} ran, in ${evaluations} evaluations; ${faults.length} faults`],
    failures: [
      ...faults.map(({ index, kind }) => `${kind}: run fuzz-language --cel --seed ${SEED} --only ${index}`),
      ...unless(telling >= PROGRAMS / 2, `only ${telling} generated programs found anything`),
    ],
  };
}
