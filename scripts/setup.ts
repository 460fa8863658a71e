// Installs the programs that the repository's scripts and tests need. With --only-opa, just the one that builds Wasm.
import { UserError } from "../src/errors";
import {
  findProgramPreferringPinned,
  installProgram,
  pinnedOpaVersion,
  reportedVersion,
  variableFor,
} from "../src/toolchain";

function hasPinnedOpa(): boolean {
  const opa = findProgramPreferringPinned("opa");
  return opa !== undefined && reportedVersion("opa", opa) === pinnedOpaVersion;
}

/** A later opa will not do here: bundles/ is committed, and each version of opa writes other bytes of Wasm. */
async function setUpOpa(): Promise<void> {
  if (hasPinnedOpa()) return;
  await installProgram("opa", console.error);
  if (hasPinnedOpa()) return;
  throw new UserError(`This repository is built with exactly opa ${pinnedOpaVersion}. Unset ${variableFor("opa")}.`);
}

async function setUp(): Promise<void> {
  await setUpOpa();
  if (process.argv.includes("--only-opa")) return;
  for (const name of ["conftest", "regal"] as const) {
    if (findProgramPreferringPinned(name) === undefined) await installProgram(name, console.error);
  }
}

setUp().catch((error: unknown) => {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 2;
});
