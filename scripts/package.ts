// Bundles the command line into dist/cli.js.
import { buildSync } from "esbuild";
import { chmodSync, renameSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../src/package-root";

const cli = join(packageRoot, "dist", "cli.js");
// Written aside and renamed, so that a run which is under way never loads half a file.
const draft = `${cli}.${process.pid}`;

try {
  buildSync({
    absWorkingDir: packageRoot,
    entryPoints: ["src/cli/main.ts"],
    outfile: draft,
    bundle: true,
    platform: "node",
    target: "node20",
    packages: "external",
    loader: { ".rego": "text" },
    banner: { js: "#!/usr/bin/env node" },
  });
} catch (error) {
  // esbuild has already printed its own errors.
  if (error instanceof Error && "errors" in error) process.exit(2);
  throw error;
}
chmodSync(draft, 0o755);
renameSync(draft, cli);
