import { join } from "node:path";
import { packageRoot } from "../../src/support/package-root";
import { findProgramPreferringPinned, type ProgramName, runProgram } from "../../src/toolchain";

const LINTERS: readonly (readonly [ProgramName, ...string[]])[] = [
  ["opa", "fmt", "--fail", "--diff"],
  ["opa", "check", "--strict"],
  [
    "regal",
    "lint",
    "--config-file",
    join(packageRoot, ".regal", "config.yaml"),
    "--fail-level",
    "warning",
    "--format",
    "compact",
  ],
];

/** The output of each linter that fails on the Rego in a folder. */
export async function regoComplaints(folder: string): Promise<string[]> {
  // Otherwise regal asks the network for its latest version.
  const env = { REGAL_DISABLE_VERSION_CHECK: "1" };
  const complaints: string[] = [];
  for (const [name, ...args] of LINTERS) {
    const path = findProgramPreferringPinned(name);
    if (path === undefined) throw new Error(`${name} is not installed; run "npm run setup"`);
    const { status, stdout, stderr } = await runProgram(path, [...args, "."], { cwd: folder, env });
    if (status !== 0) complaints.push(`${name} ${args.join(" ")} exited with ${status}:\n${stdout}${stderr}`);
  }
  return complaints;
}
