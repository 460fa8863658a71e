import type { Finding } from "../model/finding";
import { groupedBy } from "../support/grouping";
import type { Report } from "./report";

/** What several overlays find at one place is one thing to fix, so it becomes one finding that lists them. */
export function withSharedFindingsMerged(report: Report): Report {
  if (!report.findings.some(({ rendering }) => rendering)) return report;
  const repeats = new Map<string, number>();
  const groups = groupedBy(report.findings, (finding) => {
    const { file, line, column, kind, policy, enforcement, message, help, aboutPods, rendering } = finding;
    const key = JSON.stringify([
      file,
      line,
      column,
      kind,
      policy,
      enforcement,
      message,
      help,
      aboutPods,
      rendering?.releases,
    ]);
    // One overlay may make two objects from one text. Those stay apart.
    const withinOverlay = `${key} ${rendering?.root ?? ""}`;
    const repeat = (repeats.get(withinOverlay) ?? 0) + 1;
    repeats.set(withinOverlay, repeat);
    return `${key} ${repeat}`;
  });
  const findings = groups.map((group): Finding => (group.length === 1 ? group[0] : { ...group[0], sharedBy: group }));
  return { ...report, findings };
}
