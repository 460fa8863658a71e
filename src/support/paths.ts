import { join, sep } from "node:path";

/** Both paths must be absolute and normalized. */
export function isBelow(folder: string, path: string): boolean {
  return path !== folder && path.startsWith(join(folder, sep));
}

/** Why this glob cannot be used to leave paths out, if it cannot. */
export function whyInvalidGlob(glob: string): string | undefined {
  if (glob.trim() === "") return "a glob to exclude cannot be empty";
  // To a glob library this means "all other paths", so it would leave nearly everything unchecked.
  if (glob.startsWith("!")) return 'a glob to exclude cannot start with "!"; list only what is to be left out';
  return undefined;
}
