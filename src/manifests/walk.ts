import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { compareCodePoints } from "../json";
import { whyUnreadable } from "./files";

export type Entry =
  | { readonly is: "file" | "stdin"; readonly file: string }
  | { readonly is: "skipped" | "error"; readonly file: string; readonly reason: string };

const manifestName = /\.(ya?ml|json)$/i;
export const unsearchedFolders = [".git", "node_modules"];

/** The files at a path, by name and depth first. A file that is named outright is read whatever it is called. */
export function* walk(path: string): Generator<Entry> {
  try {
    if (statSync(path).isDirectory()) yield* walkFolder(path, new Map());
    else yield { is: "file", file: path };
  } catch (error) {
    yield { is: "error", file: path, reason: whyUnreadable(error) };
  }
}

/** `visited` gives, by real path, the name under which each folder was first met. */
function* walkFolder(folder: string, visited: Map<string, string>): Generator<Entry> {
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
      if (unsearchedFolders.includes(name)) yield { is: "skipped", file, reason: "not searched unless it is named" };
      else if (status.isDirectory()) yield* walkFolder(file, visited);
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
