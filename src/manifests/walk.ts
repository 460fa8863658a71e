import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { compareCodePoints } from "../support/json";
import { whyUnreadable } from "./files";
import type { InputNote } from "./manifest";

/** An "other" is a file in a folder whose name is not a manifest's. */
export type Entry =
  | { readonly is: "file" | "stdin" | "other"; readonly file: string }
  | (InputNote & { readonly is: "excluded" | "skipped" | "error" });

export const UNSEARCHED = "not searched unless it is named";
const manifestName = /\.(ya?ml|json)$/i;
export const unsearchedFolders = [".git", "node_modules"];

/** Returns the entry for a file or a folder that is to be left out. `named` is the path at which the walk began. */
export type PathFilter = (file: string, named: string) => Entry | undefined;

interface Search {
  /** Maps each folder's real path to the name under which it was first found. */
  readonly visited: Map<string, string>;
  leftOut(file: string): Entry | undefined;
}

/**
 * The files at a path, sorted by name and depth first. A file that is named directly is read whatever its extension.
 */
export function* walk(path: string, filter?: PathFilter): Generator<Entry> {
  const search: Search = { visited: new Map(), leftOut: (file) => filter?.(file, path) };
  try {
    const isFolder = statSync(path).isDirectory();
    const leftOut = search.leftOut(path);
    if (leftOut) yield leftOut;
    else if (isFolder) yield* walkFolder(path, search);
    else yield { is: "file", file: path };
  } catch (error) {
    yield { is: "error", file: path, reason: whyUnreadable(error) };
  }
}

function* walkFolder(folder: string, search: Search): Generator<Entry> {
  const realPath = realpathSync.native(folder);
  const firstName = search.visited.get(realPath);
  if (firstName !== undefined) {
    yield { is: "skipped", file: folder, reason: `the same folder as ${firstName}` };
    return;
  }
  search.visited.set(realPath, folder);
  for (const name of readdirSync(folder).sort(compareCodePoints)) {
    const file = join(folder, name);
    try {
      const leftOut = search.leftOut(file);
      if (leftOut) {
        yield leftOut;
        continue;
      }
      const status = statSync(file);
      if (unsearchedFolders.includes(name)) yield { is: "skipped", file, reason: UNSEARCHED };
      else if (status.isDirectory()) yield* walkFolder(file, search);
      else if (!manifestName.test(name)) yield { is: "other", file };
      else if (status.isFile()) yield { is: "file", file };
      else yield { is: "error", file, reason: "cannot be read: it is not a regular file" };
    } catch (error) {
      // A broken link is an error only if it is named like a manifest.
      const isBrokenLink = ["ENOENT", "ELOOP"].includes((error as NodeJS.ErrnoException).code ?? "");
      yield { is: isBrokenLink && !manifestName.test(name) ? "skipped" : "error", file, reason: whyUnreadable(error) };
    }
  }
}
