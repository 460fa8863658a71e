import { join } from "node:path";
import { disagreements, totals } from "../differential/report";
import { runDifferential } from "../differential/run";
import { failuresOf } from "../differential/trial";
import type { Outcome } from "./suite";

/** `check` against a real API server, on mutants of our seeds and of the corpus. */
export async function differential(folder: string): Promise<Outcome> {
  const trials = await runDifferential({ seed: 1, mutants: 5000, corpus: join(folder, "corpus") });
  const failures = failuresOf(trials);
  return { report: [...totals(trials), ...(failures.length > 0 ? disagreements(trials) : [])], failures };
}
