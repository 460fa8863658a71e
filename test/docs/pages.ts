import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../src/support/package-root";

export const read = (path) => readFileSync(join(packageRoot, path), "utf8");

const pagesIn = (folder) =>
  readdirSync(join(packageRoot, folder), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

/** Every page of the documentation, by its path from the repository's root. */
export const PAGES = ["README.md", ...pagesIn("docs"), ...pagesIn("examples")];
