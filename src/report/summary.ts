import type { Enforcement } from "../sdk";
import { type CheckResult, type Finding, STAGES } from "./result";

export function countOf(findings: readonly Finding[], enforcement: Enforcement): number {
  return findings.filter((finding) => finding.enforcement === enforcement).length;
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const mostNamesInSummary = 3;

export function summaryLine(result: CheckResult): string {
  const { findings, unchecked, stages, objects, files, policies, skipped, errors } = result;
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
  if (result.exempt.length > 0) clauses.push(`${counted(result.exempt.length, "finding")} exempt`);
  const partlyChecked = new Set(
    unchecked.map(({ file, kind, namespace, name }) => JSON.stringify([file, kind, namespace, name])),
  ).size;
  if (partlyChecked > 0) clauses.push(`${counted(partlyChecked, "object")} partly unchecked`);
  // Authorization is asked for by naming a user. Any other stage that is off might be mistaken for one that passed.
  const off = STAGES.filter((stage) => stage !== "authorization" && !stages.includes(stage));
  if (off.length > 0) clauses.push(`stages that are off: ${off.join(", ")}`);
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
