import { type Finding, STAGES } from "../model/finding";
import type { Enforcement } from "../sdk";
import { counted, firstFew } from "../support/wording";
import type { Report } from "./report";

const NOUNS = [
  ["deny", "denial"],
  ["warn", "warning"],
  ["dryrun", "dry-run finding"],
] as const;

export function countOf(findings: readonly Finding[], enforcement: Enforcement): number {
  return findings.reduce((count, finding) => count + Number(finding.enforcement === enforcement), 0);
}

export function summaryLine(report: Report): string {
  const { findings, unchecked, exempt, stages, objects, files, policies, skipped, errors, baseline, failOn } = report;
  const fresh = baseline ? "new " : "";
  const counts = NOUNS.flatMap(([enforcement, noun]) => {
    const count = countOf(findings, enforcement);
    return count > 0 ? [counted(count, fresh + noun)] : [];
  });
  const scope = `${counted(objects, "object")} in ${counted(files, "file")} against ${counted(policies, "policy", "policies")}`;
  const partlyChecked = new Set(
    unchecked.map(({ file, kind, namespace, name }) => JSON.stringify([file, kind, namespace, name])),
  ).size;
  // Authorization runs only with `--as`. Any other stage that is off is named, or it might seem to have passed.
  const off = STAGES.filter((stage) => stage !== "authorization" && !stages.includes(stage));
  const stale = baseline?.stale.length ?? 0;
  const clauses = [
    `Checked ${scope}: ${counts.join(", ") || `no ${fresh}findings`}`,
    failOn === "warn" && countOf(findings, "warn") > 0 && "warnings fail this run",
    baseline && `${counted(baseline.accepted.length, "finding")} in the baseline`,
    stale > 0 && counted(stale, "stale baseline entry", "stale baseline entries"),
    exempt.length > 0 && `${counted(exempt.length, "finding")} exempt`,
    partlyChecked > 0 && `${counted(partlyChecked, "object")} partly unchecked`,
    off.length > 0 && `stages that are off: ${off.join(", ")}`,
    errors.length > 0 && `${counted(errors.length, "input")} could not be read`,
    skipped.length > 0 &&
      `${counted(skipped.length, "input")} skipped (${firstFew([...new Set(skipped.map(({ file }) => file))])})`,
  ];
  return `${clauses.filter(Boolean).join("; ")}.`;
}
