import { expect } from "@jest/globals";
import { printFigures } from "../support/figures";
import { corpus, testWithPublicData } from "../support/public-data";
import { checkReport } from "./support/check-report";
import { recordedVerdicts } from "./support/corpus";

testWithPublicData("the packaged `check --only gpu` checks the whole corpus, and no policy fails", async () => {
  const { status, findings, summary } = await checkReport(corpus, "--only", "gpu");
  const policies = [...new Set(findings.map(({ policy }) => policy))].sort();
  printFigures(
    `Objects:  ${summary.objects}`,
    `Findings: ${findings.length}`,
    ...policies.map((id) => `  ${id}: ${findings.filter(({ policy }) => policy === id).length}`),
  );
  expect(status).toBe(findings.some(({ enforcement }) => enforcement === "deny") ? 1 : 0);
  expect(summary.objects).toBe(recordedVerdicts().length);
  expect(findings.filter(({ message }) => message.startsWith("policy failed at "))).toEqual([]);
});
