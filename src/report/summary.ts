import type { Enforcement } from "../sdk";
import type { CheckResult, Finding } from "./result";

export function countOf(findings: readonly Finding[], enforcement: Enforcement): number {
  return findings.filter((finding) => finding.enforcement === enforcement).length;
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const mostNamesInSummary = 3;

export function summaryLine({ findings, objects, files, policies, skipped, errors }: CheckResult): string {
  const tallies = (
    [
      ["deny", "denial"],
      ["warn", "warning"],
      ["dryrun", "dry-run finding"],
    ] as const
  ).flatMap(([enforcement, noun]) => {
    const count = countOf(findings, enforcement);
    return count > 0 ? [counted(count, noun)] : [];
  });
  const scope = `${counted(objects, "object")} in ${counted(files, "file")}`;
  const clauses = [
    `Checked ${scope} against ${counted(policies, "policy", "policies")}: ${tallies.join(", ") || "no findings"}`,
  ];
  if (errors.length > 0) clauses.push(`${counted(errors.length, "input")} could not be read`);
  if (skipped.length > 0) {
    const names = [...new Set(skipped.map((note) => note.file))];
    const more =
      names.length > mostNamesInSummary ? ` and ${names.length - mostNamesInSummary} more, listed above` : "";
    clauses.push(
      `${counted(skipped.length, "input")} skipped (${names.slice(0, mostNamesInSummary).join(", ")}${more})`,
    );
  }
  return `${clauses.join("; ")}.`;
}
