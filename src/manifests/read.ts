import { resolve } from "node:path";
import { readFileText, readText, whyUnreadable } from "./files";
import { joinSets, type ManifestSet } from "./manifest";
import { parseManifests } from "./parse";
import { type Entry, type PathFilter, walk } from "./walk";

export const standardInput = "-";

/** A snapshot of a cluster is known by its first key, which is within this many characters of its start. */
export const SNAPSHOT_HEADER_LENGTH = 200;

export function isSnapshot(text: string): boolean {
  return /"gatewrightSnapshot"\s*:/.test(text.slice(0, SNAPSHOT_HEADER_LENGTH));
}

/** Reads files, folders and, for "-", standard input. Nothing is thrown: what cannot be read is among the errors. */
export function readManifests(paths: readonly string[]): ManifestSet {
  return joinSets(distinctEntries(paths.flatMap((path) => entriesAt(path))).map(readEntry));
}

export function entriesAt(path: string, filter?: PathFilter): Entry[] {
  return path === standardInput ? [{ is: "stdin", file: "<stdin>" }] : [...walk(path, filter)];
}

/** What two names of one path have in common. */
export function pathKey({ is, file }: { readonly is: string; readonly file: string }): string {
  return is === "stdin" ? standardInput : resolve(file);
}

/** A file that is reached twice is listed once, at its later position, because a later path wins. */
export function distinctEntries(all: readonly Entry[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const entry of all) {
    const identity = pathKey(entry);
    if ((entry.is === "skipped" || entry.is === "other") && entries.has(identity)) continue;
    entries.delete(identity);
    entries.set(identity, entry);
  }
  return [...entries.values()];
}

/** The result always holds something: an object, or the reason why there is none. */
export function readEntry(entry: Entry): Partial<ManifestSet> {
  const { file } = entry;
  if ("reason" in entry) {
    const { is, ...note } = entry;
    return { [is === "error" ? "errors" : "skipped"]: [note] };
  }
  if (entry.is === "other") return { skipped: [{ file, reason: "not named .yaml, .yml or .json" }] };
  let text: string;
  try {
    text = entry.is === "stdin" ? readText(0) : readFileText(file);
  } catch (error) {
    return { errors: [{ file, reason: whyUnreadable(error) }] };
  }
  if (isSnapshot(text))
    return { skipped: [{ file, reason: "a snapshot of a cluster, which only --cluster FILE reads" }] };
  const set = parseManifests({ name: file, text });
  if (set.manifests.length + set.errors.length > 0) return set;
  if (entry.is === "stdin")
    return { errors: [{ file, reason: "it holds no object, as when the command before the pipe has failed" }] };
  return set.skipped.length > 0 ? set : { skipped: [{ file, reason: "it holds no object", mayHideFindings: true }] };
}
