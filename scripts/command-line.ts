import { join } from "node:path";
import { packageRoot } from "../src/support/package-root";
import { runProgram, type RunResult } from "../src/toolchain";

/** Runs the packaged command line as a user would, by default in the repository's root. */
export function gatewright(args: readonly string[], cwd: string = packageRoot): Promise<RunResult> {
  return runProgram(process.execPath, [join(packageRoot, "dist", "cli.js"), ...args], { cwd });
}
