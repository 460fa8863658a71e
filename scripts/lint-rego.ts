// Usage: npm run script lint-rego [FOLDER]
// Checks the generated Rego with `opa fmt`, `opa check --strict` and Regal.
import { join } from "node:path";
import { packageRoot } from "../src/support/package-root";
import { regoComplaints } from "./lint-rego/linters";

void regoComplaints(process.argv[2] ?? join(packageRoot, "generated", "conftest")).then((complaints) => {
  console.log(complaints.join("\n") || "The linters find nothing in the Rego.");
  process.exitCode = complaints.length > 0 ? 1 : 0;
});
