// Mutates valid manifests, and compares the verdicts of `check` with those of a real API server's dry run.
// docs/internals/differential.md describes the method and the environment variables.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { printFigures } from "../support/figures";
import { corpus, hasPublicData, testWithPublicData } from "../support/public-data";
import { flagSetting, integerSetting } from "../support/settings";
import { breakdowns, disagreements, totals } from "./report";
import { runDifferential } from "./run";
import { failuresOf, having, MIN_PERCENT_CAUGHT, type MutantVerdicts } from "./score";

const CLAIM = `check catches ${MIN_PERCENT_CAUGHT}% of the server's refusals, and denies nothing that it accepts`;

testWithPublicData(`${CLAIM}, on mutants of our seeds and the corpus`, () => expectAgreement(corpus));
if (!hasPublicData) test(`${CLAIM}, on mutants of our seeds alone`, () => expectAgreement(undefined));

async function expectAgreement(corpus: string | undefined): Promise<void> {
  const verdicts = await runDifferential({
    seed: integerSetting("SEED", 0) ?? 1,
    mutants: integerSetting("MUTANTS", 1) ?? 5000,
    kind: process.env.KIND,
    corpus,
  });
  if (process.env.SAVE !== undefined) saveDisagreements(process.env.SAVE, verdicts);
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
