// Writes the pages that are made from the compiler's tables.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../src/support/package-root";
import { referencePages } from "./reference-pages/pages";

for (const [path, text] of referencePages()) writeFileSync(join(packageRoot, path), text);
