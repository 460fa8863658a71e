import { CLUSTER_SOURCE } from "../manifests/manifest";
import { type Finding, STAGES } from "../model/finding";
import type { Enforcement } from "../sdk";
import { counted, firstFew } from "../support/wording";
import { failsAsUnchecked, type Report } from "./report";

const NOUNS = [
  ["deny", "denial"],
  ["warn", "warning"],
  ["dryrun", "dry-run finding"],
] as const;

export function countOf(findings: readonly Finding[], enforcement: Enforcement): number {
  return findings.reduce((count, finding) => count + Number(finding.enforcement === enforcement), 0);
}

export function summaryLine(report: Report): string {
  const { findings, exempt, stages, objects, files, policies, baseline, failOn } = report;
  const { partlyUnchecked, withoutSchema, outOfScope, excluded, skipped, errors } = report;
  if (stages.length === 0 && errors.length > 0) return `Nothing was checked: ${counted(errors.length, "error")}.`;
  const fresh = baseline ? "new " : "";
  const counts = NOUNS.flatMap(([enforcement, noun]) => {
    const count = countOf(findings, enforcement);
    return count > 0 ? [counted(count, fresh + noun)] : [];
  });
  const isLive = report.inputs.some(({ file }) => file === CLUSTER_SOURCE.name);
  const places = [...(files > 0 || !isLive ? [counted(files, "file")] : []), ...(isLive ? ["the cluster"] : [])];
  const scope = `${counted(objects, "object")} in ${places.join(" and ")} against ${counted(policies, "policy", "policies")}`;
  // Authorization runs only with `--as`. Any other stage that is off is named, or it might seem to have passed.
  const off = STAGES.filter((stage) => stage !== "authorization" && !stages.includes(stage));
  const stale = baseline?.stale.length ?? 0;
  const clauses = [
    `Checked ${scope}: ${counts.join(", ") || `no ${fresh}findings`}`,
    failOn === "warn" && countOf(findings, "warn") > 0 && "warnings fail this run",
    baseline && `${counted(baseline.accepted.length, "finding")} in the baseline`,
    stale > 0 && counted(stale, "stale baseline entry", "stale baseline entries"),
    exempt.length > 0 && `${counted(exempt.length, "finding")} exempt`,
    outOfScope.length > 0 && `${counted(outOfScope.length, "object")} out of scope`,
    partlyUnchecked > 0 && `${counted(partlyUnchecked, "object")} partly unchecked`,
    withoutSchema > 0 && `${counted(withoutSchema, "object")} without a schema`,
    failsAsUnchecked(report) && "what is unchecked fails this run",
    off.length > 0 && `stages that are off: ${off.join(", ")}`,
    errors.length > 0 && `${counted(errors.length, "input")} could not be read`,
    excluded.length > 0 && `${counted(excluded.length, "path")} excluded`,
    skipped.length > 0 &&
      `${counted(skipped.length, "input")} skipped (${firstFew([...new Set(skipped.map(({ file }) => file))])})`,
  ];
  return `${clauses.filter(Boolean).join("; ")}.`;
}
