import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { compareCodePoints } from "../support/json";
import { whyUnreadable } from "./files";

export type Entry =
  | { readonly is: "file" | "stdin"; readonly file: string }
  | { readonly is: "skipped" | "error"; readonly file: string; readonly reason: string };

const UNSEARCHED = "not searched unless it is named";
const manifestName = /\.(ya?ml|json)$/i;
export const unsearchedFolders = [".git", "node_modules"];

/** Returns the reason to skip a folder that the walk finds, or undefined to search it. */
export type SkipFolder = (folder: string) => string | undefined;

/**
 * The files at a path, sorted by name and depth first. A file that is named directly is read whatever its extension.
 */
export function* walk(path: string, skipFolder?: SkipFolder): Generator<Entry> {
  try {
    if (statSync(path).isDirectory()) yield* walkFolder(path, new Map(), skipFolder);
    else yield { is: "file", file: path };
  } catch (error) {
    yield { is: "error", file: path, reason: whyUnreadable(error) };
  }
}

/** `visited` maps each folder's real path to the name under which it was first found. */
function* walkFolder(folder: string, visited: Map<string, string>, skipFolder?: SkipFolder): Generator<Entry> {
  const realPath = realpathSync.native(folder);
  const firstName = visited.get(realPath);
  if (firstName !== undefined) {
    yield { is: "skipped", file: folder, reason: `the same folder as ${firstName}` };
    return;
  }
  visited.set(realPath, folder);
  for (const name of readdirSync(folder).sort(compareCodePoints)) {
    const file = join(folder, name);
    try {
      const status = statSync(file);
      const why = status.isDirectory() ? skipFolder?.(file) : undefined;
      if (unsearchedFolders.includes(name)) yield { is: "skipped", file, reason: UNSEARCHED };
      else if (why !== undefined) yield { is: "skipped", file, reason: `${why}, so ${UNSEARCHED}` };
      else if (status.isDirectory()) yield* walkFolder(file, visited, skipFolder);
      else if (!manifestName.test(name)) yield { is: "skipped", file, reason: "not named .yaml, .yml or .json" };
      else if (status.isFile()) yield { is: "file", file };
      else yield { is: "error", file, reason: "cannot be read: it is not a regular file" };
    } catch (error) {
      // A broken link is an error only if it is named like a manifest.
      const isBrokenLink = ["ENOENT", "ELOOP"].includes((error as NodeJS.ErrnoException).code ?? "");
      yield { is: isBrokenLink && !manifestName.test(name) ? "skipped" : "error", file, reason: whyUnreadable(error) };
    }
  }
}
