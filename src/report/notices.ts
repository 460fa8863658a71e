// All that a report holds beside its findings, in one shape for the formats that tools read.
import type { InputNote, Position } from "../manifests/manifest";
import { noteText } from "../manifests/notes";
import { shortened } from "../support/wording";
import type { Report } from "./report";
import { causesOf, describeEntry, describeExemption, describeIdle, describeStale, objectName } from "./wording";

export interface Remark {
  readonly topic: "unreadable" | "expired" | "unused" | "stale" | "unchecked" | "exempt" | "skipped";
  readonly level: "error" | "warning" | "note";
  readonly lines: readonly string[];
  readonly file?: string;
  readonly position?: Position;
}

/** The gravest first. */
export function remarksOf({ errors, idleExemptions, baseline, unchecked, exempt, skipped }: Report): Remark[] {
  const ofNote = (note: InputNote): Pick<Remark, "lines" | "file" | "position"> => ({
    lines: [noteText(note)],
    file: note.file,
    position: note.position,
  });
  const stale = baseline?.stale.length ? [baseline] : [];
  return [
    ...errors.map((note): Remark => ({ topic: "unreadable", level: "error", ...ofNote(note) })),
    ...idleExemptions.map((idle): Remark => ({
      topic: idle.why,
      level: idle.why === "expired" ? "warning" : "note",
      lines: [describeIdle(idle)],
    })),
    ...stale.map((outcome): Remark => ({
      topic: "stale",
      level: "note",
      lines: [describeStale(outcome), ...outcome.stale.map(describeEntry)],
      file: outcome.file,
    })),
    ...causesOf(unchecked).map(({ first, objects }): Remark => ({
      topic: "unchecked",
      level: "note",
      lines: [shortened(first.message), `for ${objects}`],
      file: first.file,
      position: first,
    })),
    ...exempt.map((finding): Remark => ({
      topic: "exempt",
      level: "note",
      lines: [
        `${objectName(finding)} is exempt from ${finding.policy}: ${shortened(finding.message)}`,
        ...finding.exemptions.map((exemption) => `because: ${describeExemption(exemption)}`),
      ],
      file: finding.file,
      position: finding,
    })),
    ...skipped.map((note): Remark => ({ topic: "skipped", level: "note", ...ofNote(note) })),
  ];
}
