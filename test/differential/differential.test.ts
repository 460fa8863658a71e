// Mutates valid manifests, and compares the verdicts of `check` with those of a real API server's dry run.
// docs/internals/differential.md describes the method and the environment variables.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { DEFAULT_PROFILE, OLDEST_MINOR, type ServerProfile, stockProfile } from "../../src/kubernetes/profiles";
import { printFigures } from "../support/figures";
import { corpus, hasPublicData, testWithPublicData } from "../support/public-data";
import { flagSetting, integerSetting } from "../support/settings";
import { testedProfiles } from "../support/versions";
import { breakdowns, disagreements, totals } from "./report";
import { runDifferential } from "./run";
import { failuresOf, having, MIN_PERCENT_CAUGHT, type MutantVerdicts } from "./score";

const CLAIM = `check catches ${MIN_PERCENT_CAUGHT}% of the server's refusals, and denies nothing that it accepts`;

describe.each(testedProfiles([DEFAULT_PROFILE, stockProfile(OLDEST_MINOR)]))("Kubernetes $version", (profile) => {
  testWithPublicData(`${CLAIM}, on mutants of our seeds and the corpus`, () => expectAgreement(profile, corpus));
  if (!hasPublicData) test(`${CLAIM}, on mutants of our seeds alone`, () => expectAgreement(profile, undefined));
});

async function expectAgreement(profile: ServerProfile, corpus: string | undefined): Promise<void> {
  const verdicts = await runDifferential({
    profile,
    seed: integerSetting("SEED", 0) ?? 1,
    mutants: integerSetting("MUTANTS", 1) ?? (profile.minor === DEFAULT_PROFILE.minor ? 5000 : 1500),
    kind: process.env.KIND,
    corpus,
  });
  if (process.env.SAVE !== undefined) saveDisagreements(join(process.env.SAVE, profile.version), verdicts);
  printFigures(
    ...totals(verdicts),
    ...(flagSetting("BREAKDOWN") ? breakdowns(verdicts) : []),
    ...disagreements(verdicts),
  );
  expect(failuresOf(verdicts)).toEqual([]);
}

function saveDisagreements(folder: string, verdicts: readonly MutantVerdicts[]): void {
  mkdirSync(folder, { recursive: true });
  for (const result of ["false denial", "missed", "Pods missed"] as const) {
    const documents = having(result, verdicts).map(({ mutant, refusal, podRefusal, denials }) => {
      const reasons = [refusal, podRefusal, ...denials].flatMap((one) => one?.message.split("\n") ?? []);
      return `---\n${reasons.map((reason) => `# ${reason}\n`).join("")}${JSON.stringify(mutant.document)}\n`;
    });
    writeFileSync(join(folder, `${result.toLowerCase().replace(" ", "-")}.yaml`), documents.join(""));
  }
}
