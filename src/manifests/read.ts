import { resolve } from "node:path";
import { readFileText, readText, whyUnreadable } from "./files";
import type { ManifestSet } from "./manifest";
import { parseManifests } from "./parse";
import { type Entry, walk } from "./walk";

const standardInput = "-";
const nothing: ManifestSet = { manifests: [], skipped: [], errors: [] };

/** Reads files, folders and, for "-", standard input. Nothing is thrown: what cannot be read is among the errors. */
export function readManifests(paths: readonly string[]): ManifestSet {
  const entries = new Map<string, Entry>();
  for (const path of paths) {
    for (const entry of path === standardInput ? [{ is: "file", file: path } as const] : walk(path)) {
      // A file that is reached twice is read once, in its later place, because a later path wins.
      const identity = path === standardInput ? path : resolve(entry.file);
      if (entry.is === "skipped" && entries.has(identity)) continue;
      entries.delete(identity);
      entries.set(identity, entry);
    }
  }
  const sets = [...entries].map(([identity, entry]) => readEntry(entry, identity === standardInput));
  return {
    manifests: sets.flatMap((set) => set.manifests),
    skipped: sets.flatMap((set) => set.skipped),
    errors: sets.flatMap((set) => set.errors),
  };
}

function readEntry(entry: Entry, isStandardInput: boolean): ManifestSet {
  if (entry.is !== "file") {
    const notes = [{ file: entry.file, reason: entry.reason }];
    return entry.is === "error" ? { ...nothing, errors: notes } : { ...nothing, skipped: notes };
  }
  const name = isStandardInput ? "<stdin>" : entry.file;
  let text: string;
  try {
    text = isStandardInput ? readText(0) : readFileText(entry.file);
  } catch (error) {
    return { ...nothing, errors: [{ file: name, reason: whyUnreadable(error) }] };
  }
  return parseManifests({ name, text });
}
