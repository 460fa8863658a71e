// Runs the packaged `check` on the whole corpus at once, and compares it with a real server's recorded verdicts.
import { expect } from "@jest/globals";
import { printFigures } from "../support/figures";
import { corpus, testWithPublicData } from "../support/public-data";
import { checkReport } from "./support/check-report";
import { recordedVerdicts } from "./support/corpus";

const CASES = [
  { preset: "api-server", stage: "validation", column: "verdict", allow: "accepted", deny: "refused" },
  { preset: "pod-security-baseline", stage: "pod-security", column: "baseline", allow: "pass", deny: "fail" },
  { preset: "pod-security-restricted", stage: "pod-security", column: "restricted", allow: "pass", deny: "fail" },
] as const;

/** No two documents of the corpus have the same. */
function identify({ file, kind, name }: { file: string; kind: string; name: string }): string {
  return `${file} ${kind} ${name}`;
}

testWithPublicData.each(CASES)(
  "$preset denies what the server denies",
  async ({ preset, stage, column, allow, deny }) => {
    const { findings, summary } = await checkReport(corpus, "--only", preset);
    const denials = new Map<string, string>();
    for (const finding of findings) {
      if (finding.stage !== stage || finding.enforcement !== "deny") continue;
      // An object with a generateName is reported under that, and its recorded verdicts have no name.
      for (const name of [finding.name, ""]) denials.set(identify({ ...finding, name }), finding.message);
    }

    const rows = recordedVerdicts();
    const objectsWith = (verdict: string): string[] => rows.filter((row) => row[column] === verdict).map(identify);
    const [allowed, denied] = [objectsWith(allow), objectsWith(deny)];
    const falseDenials = allowed.filter((one) => denials.has(one)).map((one) => `${one}: ${denials.get(one)}`);
    const missed = denied.filter((one) => !denials.has(one));
    printFigures(
      `${allow}: ${allowed.length - falseDenials.length} of ${allowed.length} not denied`,
      `${deny}: ${denied.length - missed.length} of ${denied.length} denied`,
    );
    expect(summary.objects).toBe(rows.length);
    expect(allowed).not.toEqual([]);
    expect(denied).not.toEqual([]);
    expect({ falseDenials, missed }).toEqual({ falseDenials: [], missed: [] });
  },
);
