// Everything in a report besides its findings, in one shape for every format but JSON.
import type { Position } from "../manifests/manifest";
import { noteText } from "../manifests/notes";
import { shortened } from "../support/wording";
import { noteGroups, outOfScopeGroups, uncheckedGroups } from "./folding";
import type { Report } from "./report";
import {
  describeEntry,
  describeExemption,
  describeUnusedExemption,
  describeStale,
  objectName,
  placeText,
} from "./wording";

export interface Notice {
  readonly topic:
    "unreadable" | "expired" | "unused" | "stale" | "unchecked" | "exempt" | "out of scope" | "excluded" | "skipped";
  /** An error fails the run. */
  readonly level: "error" | "warning" | "note";
  readonly lines: readonly string[];
  readonly file?: string;
  readonly position?: Position;
  /** What the text format prints instead of the topic and the lines, since it has no other place for a position. */
  readonly inText?: { readonly label: string; readonly lines?: readonly string[] };
}

/** The most severe notices come first. If `folds` is true, all that have the same reason are one notice. */
export function noticesOf(report: Report, folds = false): Notice[] {
  const { errors, idleExemptions, baseline, exempt, excluded, skipped, failsOnUnchecked, detail } = report;
  const stale = baseline?.stale.length ? [baseline] : [];
  const ifUnchecked = failsOnUnchecked ? "error" : "note";
  const listsAll = detail === "verbose";
  const notices = [
    ...errors.map((note): Notice => ({
      topic: "unreadable",
      level: "error",
      lines: note.file === "" ? noteText(note).split("\n") : [noteText(note)],
      file: note.file || undefined,
      position: note.position,
      inText: { label: "error" },
    })),
    ...idleExemptions.map((idle): Notice => ({
      topic: idle.why,
      level: idle.why === "expired" ? "warning" : "note",
      lines: [describeUnusedExemption(idle)],
    })),
    ...stale.map((outcome): Notice => ({
      topic: "stale",
      level: "note",
      lines: [describeStale(outcome), ...outcome.stale.map(describeEntry)],
      file: outcome.file,
    })),
    ...uncheckedGroups(report.unchecked, folds, listsAll).map((group): Notice => ({
      topic: "unchecked",
      level: ifUnchecked,
      ...group,
    })),
    ...exempt.map((finding): Notice => {
      const { policy, message, file } = finding;
      const reasons = finding.exemptions.map((exemption) => `because: ${describeExemption(exemption)}`);
      const lines = [shortened(message), `${objectName(finding)} at ${placeText(finding)}`, ...reasons];
      return {
        topic: "exempt",
        level: "note",
        lines: [`${objectName(finding)} is exempt from ${policy}: ${shortened(message)}`, ...reasons],
        file,
        position: finding,
        inText: { label: `exempt[${policy}]`, lines },
      };
    }),
    ...outOfScopeGroups(report.outOfScope, listsAll).map((group): Notice => ({
      topic: "out of scope",
      level: "note",
      ...group,
    })),
    ...noteGroups(excluded, folds).map((group): Notice => ({ topic: "excluded", level: "note", ...group })),
    ...noteGroups(skipped, folds).map(({ mayHideFindings, ...group }): Notice => ({
      topic: "skipped",
      level: mayHideFindings ? ifUnchecked : "note",
      ...group,
    })),
  ];
  return detail === "quiet" ? notices.filter(({ level }) => level === "error") : notices;
}
