// Reads and writes the baseline: JSON with one entry on each line, sorted, so that a diff shows each change.
import { existsSync } from "node:fs";
import { writeAtomically } from "../../support/atomic-write";
import { UserError } from "../../support/errors";
import { compareCodePoints, isJsonArray, isJsonObject, tryParseJson } from "../../support/json";
import { readFileText, whyUnreadable } from "../../manifests/files";
import { realPath } from "../repository-paths";
import type { Signature } from "../report";
import { SIGNATURE_FIELDS } from "../signature";
import { inertJson } from "../../support/terminal";

/** Version 2 added `digest`, which an entry may lack, so a file of version 1 is read in the same way. */
const VERSION = 2;

const FIELDS = SIGNATURE_FIELDS.flatMap((field) => (field === "message" ? ["digest", field] : [field]));

export function readBaseline(file: string): Signature[] {
  if (!existsSync(file)) {
    throw new UserError(`${file}: there is no such baseline; to write it from today's findings, add --update-baseline`);
  }
  const refuse = (reason: string): never => {
    throw new UserError(`${file}: this baseline is damaged: ${reason}; restore it, or delete it and write it again`);
  };
  const text = readBaselineText(file);
  const stored = tryParseJson(text) ?? refuse(/^<{7}/m.test(text) ? "it has a merge conflict" : "it is not JSON");
  if (!isJsonObject(stored) || typeof stored.version !== "number") return refuse('it has no "version"');
  if (stored.version !== 1 && stored.version !== VERSION) {
    throw new UserError(
      `${file}: this baseline has version ${stored.version}, and this gatewright reads 1 and ${VERSION}`,
    );
  }
  if (!isJsonArray(stored.accepted)) return refuse('it has no list called "accepted"');
  return stored.accepted.map((entry, index) =>
    isSignature(entry) ? entry : refuse(`entry ${index + 1} must have just the strings ${FIELDS.join(", ")}`),
  );
}

function readBaselineText(file: string): string {
  try {
    return readFileText(file).replace(/^\uFEFF/, "");
  } catch (error) {
    throw new UserError(`${file}: this baseline ${whyUnreadable(error)}`);
  }
}

function isSignature(entry: unknown): entry is Signature {
  return (
    isJsonObject(entry) &&
    Object.entries(entry).every(([field, value]) => FIELDS.includes(field) && typeof value === "string") &&
    SIGNATURE_FIELDS.every((field) => Object.hasOwn(entry, field))
  );
}

export function writeBaseline(file: string, entries: readonly Signature[]): void {
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry, FIELDS)}`).sort(compareCodePoints);
  const text = `{\n  "version": ${VERSION},\n  "accepted": [${lines.join()}${lines.length > 0 ? "\n  " : ""}]\n}\n`;
  try {
    writeAtomically(realPath(file), inertJson(text));
  } catch (error) {
    throw new UserError(`${file}: this baseline ${whyUnreadable(error).replace("be read", "be written")}`);
  }
}
