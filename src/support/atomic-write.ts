import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";

/** Writes a temporary file and renames it, so that a run that is killed leaves the earlier file intact. */
export function writeAtomically(path: string, text: string): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, text);
    renameSync(temporary, path);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    throw error;
  }
}
