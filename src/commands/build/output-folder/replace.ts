import { createHash } from "node:crypto";
import { appendFileSync, linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Journal, SUFFIXES } from "./settle";

/** Files by their paths below the output folder. */
export interface Plan {
  readonly added: ReadonlyMap<string, Buffer>;
  readonly changed: ReadonlyMap<string, Buffer>;
  readonly removed: readonly string[];
}

/** Every step can be undone by `settle`, and every new file is whole before the first is moved in. */
export function replaceFiles(folder: string, claim: string, { added, changed, removed }: Plan): void {
  const journal: Journal = {
    version: 1,
    added: Object.fromEntries(
      [...added].map(([path, bytes]) => [path, createHash("sha256").update(bytes).digest("hex")]),
    ),
    displaced: [...changed.keys(), ...removed],
  };
  // Left by a build whose lock was deleted. They must not be taken for this one's.
  for (const path of [...added.keys(), ...journal.displaced]) {
    for (const suffix of Object.values(SUFFIXES)) rmSync(join(folder, path + suffix), { force: true });
  }
  appendFileSync(claim, `${JSON.stringify(journal)}\n`);

  const written = [...added, ...changed].map(([path, bytes]) => {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file + SUFFIXES.draft, bytes, { flag: "wx" });
    return file;
  });
  for (const path of changed.keys()) backUp(join(folder, path));
  for (const file of written) renameSync(file + SUFFIXES.draft, file);
  for (const path of removed) renameSync(join(folder, path), join(folder, path + SUFFIXES.backup));
  appendFileSync(claim, "finished\n");
}

function backUp(file: string): void {
  try {
    linkSync(file, file + SUFFIXES.backup);
  } catch {
    // On a file system without hard links, the file is missing for a moment. A copy could be left half made.
    renameSync(file, file + SUFFIXES.backup);
  }
}
