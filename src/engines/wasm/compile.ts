import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { extract } from "tar";
import { UserError } from "../../support/errors";
import { runProgram } from "../../toolchain";
import { errorOutputOf, MAIN_RULES } from "../rego-results";
import { inFolder, type TextFiles, withTemporaryFolder } from "../../support/temporary-folder";
import { hostBuiltinsOf } from ".";
import { withoutRegexEviction } from "./regex-cache";

/** Compiles Rego modules to Wasm with the entrypoints `main/deny` and `main/warn`. `opa` is the program's path. */
export async function compileWasm(opa: string, modules: TextFiles): Promise<Uint8Array> {
  const wasm = await withTemporaryFolder(inFolder("policy", modules), async (folder) => {
    const entrypoints = MAIN_RULES.flatMap((rule) => ["--entrypoint", `main/${rule}`]);
    const args = ["build", "--target", "wasm", ...entrypoints, "--bundle", ".", "--output", "../built.tar.gz"];
    // opa embeds the paths that it is given, so they must not depend on where the folder is.
    const run = await runProgram(opa, args, { cwd: join(folder, "policy") });
    if (run.status !== 0) throw new UserError(`opa could not compile the Rego to Wasm: ${errorOutputOf(run)}`);
    await extract({ file: join(folder, "built.tar.gz"), cwd: folder, filter: (path) => path.endsWith("policy.wasm") });
    return withoutRegexEviction(await readFile(join(folder, "policy.wasm")));
  });

  // A module that needs host builtins would load, and would fail only when some input reached the call.
  const missing = await hostBuiltinsOf(wasm);
  if (missing.length > 0) throw new UserError(`the Wasm would need its host to supply ${missing.join(", ")}`);
  return wasm;
}
