// Reads and writes the baseline: JSON with one entry on each line, sorted, so that a diff shows each change.
import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { UserError } from "../../support/errors";
import { compareCodePoints, isJsonArray, isJsonObject, type Json } from "../../support/json";
import { readFileText, whyUnreadable } from "../../manifests/files";
import { realPath } from "../repository-paths";
import type { Signature } from "../report";
import { SIGNATURE_FIELDS } from "../signature";
import { inertJson } from "../../support/terminal";

const VERSION = 1;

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
  if (stored.version !== VERSION) {
    throw new UserError(`${file}: this baseline has version ${stored.version}, and this gatewright reads ${VERSION}`);
  }
  if (!isJsonArray(stored.accepted)) return refuse('it has no list called "accepted"');
  return stored.accepted.map((entry, index) =>
    isSignature(entry) ? entry : refuse(`entry ${index + 1} must have just the strings ${SIGNATURE_FIELDS.join(", ")}`),
  );
}

function readBaselineText(file: string): string {
  try {
    return readFileText(file).replace(/^\uFEFF/, "");
  } catch (error) {
    throw new UserError(`${file}: this baseline ${whyUnreadable(error)}`);
  }
}

/** JSON.parse's error is dropped because it quotes the file, which may be a Secret that was named by mistake. */
function tryParseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

function isSignature(entry: unknown): entry is Signature {
  return (
    isJsonObject(entry) &&
    Object.keys(entry).length === SIGNATURE_FIELDS.length &&
    SIGNATURE_FIELDS.every((field) => typeof entry[field] === "string")
  );
}

/** Writes a temporary file and renames it, so that a run that is killed leaves the earlier baseline intact. */
export function writeBaseline(file: string, entries: readonly Signature[]): void {
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry, [...SIGNATURE_FIELDS])}`).sort(compareCodePoints);
  const text = `{\n  "version": ${VERSION},\n  "accepted": [${lines.join()}${lines.length > 0 ? "\n  " : ""}]\n}\n`;
  const target = realPath(file);
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, inertJson(text));
    renameSync(temporary, target);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    throw new UserError(`${file}: this baseline ${whyUnreadable(error).replace("be read", "be written")}`);
  }
}
