import { join } from "node:path";
import { requireEngines, parityOnManifests } from "../../src/commands/parity";
import { findingsIn } from "../../src/engines/parity/harness";
import { packageRoot } from "../../src/support/package-root";
import { readAllOrFail } from "../../src/manifests/inputs";
import { loadProject } from "../../src/project/load";
import { unlessWholeCorpus } from "./corpus";
import { type Outcome, parityOutcome, unless } from "./suite";

/** Every library policy on every document of the corpus, on all engines. */
export async function corpusParity(folder: string): Promise<Outcome> {
  const corpus = join(folder, "corpus");
  const { instances } = loadProject({ only: ["all"] }, "judge");
  // With a site's Nodes and ConfigMap known, the policies that look things up have something to find.
  const cluster = readAllOrFail([join(packageRoot, "examples", "gpu", "cluster")]);
  const result = await parityOnManifests(
    await requireEngines(console.error),
    instances,
    readAllOrFail([corpus]),
    cluster,
  );

  const { report, failures } = parityOutcome(result);
  const foundAny = result.trials.some(({ answers }) => findingsIn(answers[0]?.answer).length > 0);
  return {
    report,
    failures: [
      ...failures,
      ...unlessWholeCorpus(corpus, result.trials.length),
      ...unless(foundAny, "no policy found anything, so agreement shows nothing"),
    ],
  };
}
