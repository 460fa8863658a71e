// Everything in a report besides its findings, in one shape for the SARIF, JUnit and GitHub formats.
import type { InputNote, Position } from "../manifests/manifest";
import { noteText } from "../manifests/notes";
import { shortened } from "../support/wording";
import type { Report } from "./report";
import {
  causesOf,
  describeEntry,
  describeExemption,
  describeUnusedExemption,
  describeStale,
  objectName,
} from "./wording";

export interface Notice {
  readonly topic: "unreadable" | "expired" | "unused" | "stale" | "unchecked" | "exempt" | "skipped";
  readonly level: "error" | "warning" | "note";
  readonly lines: readonly string[];
  readonly file?: string;
  readonly position?: Position;
}

/** The most severe notices come first. */
export function noticesOf({ errors, idleExemptions, baseline, unchecked, exempt, skipped }: Report): Notice[] {
  const ofNote = (note: InputNote): Pick<Notice, "lines" | "file" | "position"> => ({
    lines: [noteText(note)],
    file: note.file,
    position: note.position,
  });
  const stale = baseline?.stale.length ? [baseline] : [];
  return [
    ...errors.map((note): Notice => ({ topic: "unreadable", level: "error", ...ofNote(note) })),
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
    ...causesOf(unchecked).map(({ first, objects }): Notice => ({
      topic: "unchecked",
      level: "note",
      lines: [shortened(first.message), `for ${objects}`],
      file: first.file,
      position: first,
    })),
    ...exempt.map((finding): Notice => ({
      topic: "exempt",
      level: "note",
      lines: [
        `${objectName(finding)} is exempt from ${finding.policy}: ${shortened(finding.message)}`,
        ...finding.exemptions.map((exemption) => `because: ${describeExemption(exemption)}`),
      ],
      file: finding.file,
      position: finding,
    })),
    ...skipped.map((note): Notice => ({ topic: "skipped", level: "note", ...ofNote(note) })),
  ];
}
