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

/** Says why a folder that a walk comes upon is not to be searched, if so. */
export type PassOver = (folder: string) => string | undefined;

/** The files at a path, by name and depth first. A file that is named outright is read whatever it is called. */
export function* walk(path: string, passOver?: PassOver): Generator<Entry> {
  try {
    if (statSync(path).isDirectory()) yield* walkFolder(path, new Map(), passOver);
    else yield { is: "file", file: path };
  } catch (error) {
    yield { is: "error", file: path, reason: whyUnreadable(error) };
  }
}

/** `visited` gives, by real path, the name under which each folder was first met. */
function* walkFolder(folder: string, visited: Map<string, string>, passOver?: PassOver): Generator<Entry> {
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
      const why = status.isDirectory() ? passOver?.(file) : undefined;
      if (unsearchedFolders.includes(name)) yield { is: "skipped", file, reason: UNSEARCHED };
      else if (why !== undefined) yield { is: "skipped", file, reason: `${why}, so ${UNSEARCHED}` };
      else if (status.isDirectory()) yield* walkFolder(file, visited, passOver);
      else if (!manifestName.test(name)) yield { is: "skipped", file, reason: "not named .yaml, .yml or .json" };
      else if (status.isFile()) yield { is: "file", file };
      else yield { is: "error", file, reason: "cannot be read: it is not a regular file" };
    } catch (error) {
      // A link that leads nowhere hides no manifest, unless its name says that it should have been one.
      const leadsNowhere = ["ENOENT", "ELOOP"].includes((error as NodeJS.ErrnoException).code ?? "");
      yield { is: leadsNowhere && !manifestName.test(name) ? "skipped" : "error", file, reason: whyUnreadable(error) };
    }
  }
}
