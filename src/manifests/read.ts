import { resolve } from "node:path";
import { readFileText, readText, whyUnreadable } from "./files";
import { joinSets, type ManifestSet } from "./manifest";
import { parseManifests } from "./parse";
import { type Entry, type SkipFolder, walk } from "./walk";

export const standardInput = "-";

/** Reads files, folders and, for "-", standard input. Nothing is thrown: what cannot be read is among the errors. */
export function readManifests(paths: readonly string[]): ManifestSet {
  return joinSets(entriesAt(paths).map(readEntry));
}

/** A file that is reached twice is listed once, at its later position, because a later path wins. */
export function entriesAt(paths: readonly string[], skipFolder?: SkipFolder): Entry[] {
  const entries = new Map<string, Entry>();
  for (const path of paths) {
    for (const entry of path === standardInput ? [{ is: "stdin", file: "<stdin>" } as const] : walk(path, skipFolder)) {
      const identity = entry.is === "stdin" ? path : resolve(entry.file);
      if (entry.is === "skipped" && entries.has(identity)) continue;
      entries.delete(identity);
      entries.set(identity, entry);
    }
  }
  return [...entries.values()];
}

export function readEntry(entry: Entry): Partial<ManifestSet> {
  const { file } = entry;
  if ("reason" in entry) return { [entry.is === "error" ? "errors" : "skipped"]: [{ file, reason: entry.reason }] };
  let text: string;
  try {
    text = entry.is === "stdin" ? readText(0) : readFileText(file);
  } catch (error) {
    return { errors: [{ file, reason: whyUnreadable(error) }] };
  }
  return parseManifests({ name: file, text });
}
