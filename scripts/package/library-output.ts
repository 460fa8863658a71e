// Ships what a project from `init` builds of the library, so that its first build compiles only the user's policies.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OUTPUT_FOLDER, SHIPPED_OUTPUT } from "../../src/project/cache/output";
import { withTemporaryFolder } from "../../src/support/temporary-folder";
import { runProgram } from "../../src/toolchain";
import { DIST, replaceFile } from "./dist";

/** Runs the packaged command, because the cache's keys hold that bundle's digest. */
export function writeLibraryOutput(): Promise<void> {
  return withTemporaryFolder([["gatewright.yaml", "version: 2\npresets: [recommended]\n"]], async (cwd) => {
    const cache = join(cwd, "cache");
    const args = [join(DIST, "cli.js"), "build", "--no-wasm"];
    const { status, stderr } = await runProgram(process.execPath, args, { cwd, env: { GATEWRIGHT_CACHE: cache } });
    if (status !== 0) throw new Error(`the library could not be built: ${stderr}`);
    // The build caches nothing if all was shipped already.
    const folder = join(cache, OUTPUT_FOLDER);
    for (const name of existsSync(folder) ? readdirSync(folder) : [])
      replaceFile(SHIPPED_OUTPUT, readFileSync(join(folder, name)));
  });
}
