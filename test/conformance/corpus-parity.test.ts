import { join } from "node:path";
import { expect } from "@jest/globals";
import { requireEngines, parityOnManifests } from "../../src/commands/parity";
import { findingsIn } from "../../src/engines/parity/harness";
import { packageRoot } from "../../src/support/package-root";
import { readAllOrFail } from "../../src/manifests/inputs";
import { corpus, testWithPublicData } from "../support/public-data";
import { flagSetting } from "../support/settings";
import { recordedVerdicts } from "./support/corpus";
import { expectParity } from "./support/parity";
import { wholeLibrary } from "../support/whole-library";

testWithPublicData("every engine gives the same findings for every library policy on the corpus", async () => {
  const { instances } = wholeLibrary();
  // With a site's Nodes and ConfigMap known, the policies that look things up have something to find.
  const cluster = readAllOrFail([join(packageRoot, "examples", "gpu", "cluster")]);
  const result = await parityOnManifests(
    await requireEngines(console.error),
    instances,
    readAllOrFail([corpus]),
    cluster,
    { cel: flagSetting("FULL") },
  );

  expectParity(result);
  expect(result.comparisons.length).toBe(recordedVerdicts().length);
  // Agreement would show nothing if no policy had a finding.
  expect(result.comparisons.some(({ evaluations }) => findingsIn(evaluations[0]?.evaluation).length > 0)).toBe(true);
});
