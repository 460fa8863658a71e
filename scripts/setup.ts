// Installs the programs that the repository's scripts and tests need.
// With --only-opa, just the one that builds Wasm. With --no-servers, all but etcd and kube-apiserver.
import { NEWEST_MINOR, OLDEST_MINOR } from "../src/kubernetes/profiles";
import { UserError } from "../src/support/errors";
import {
  findProgramPreferringPinned,
  installProgram,
  pinnedOpaVersion,
  reportedVersion,
  requireProgram,
  variableFor,
} from "../src/toolchain";
import { HELM_3_VERSION } from "../src/toolchain/programs";
import { installApiServer } from "../src/toolchain/test-server";

function hasPinnedOpa(): boolean {
  const opa = findProgramPreferringPinned("opa");
  return opa !== undefined && reportedVersion("opa", opa) === pinnedOpaVersion;
}

/** The version must match exactly: bundles/ is committed, and each version of opa writes other bytes of Wasm. */
async function setUpOpa(): Promise<void> {
  if (hasPinnedOpa()) return;
  await installProgram("opa", console.error);
  if (hasPinnedOpa()) return;
  throw new UserError(`This repository is built with exactly opa ${pinnedOpaVersion}. Unset ${variableFor("opa")}.`);
}

/** conda-forge does not build the servers for every system, and most tests can do without them. CI needs them all. */
async function setUpServers(): Promise<void> {
  try {
    for (const minor of [NEWEST_MINOR, OLDEST_MINOR]) await installApiServer(`1.${minor}`, console.error);
  } catch (error) {
    if (!(error instanceof UserError) || process.env.CI === "true") throw error;
    console.error(`${error.message}\nUntil then, whatever needs a real API server will fail.`);
  }
}

async function setUp(): Promise<void> {
  await setUpOpa();
  if (process.argv.includes("--only-opa")) return;
  for (const name of ["conftest", "regal", "helm", "kustomize", "kubectl"] as const) {
    await requireProgram(name, console.error);
  }
  await installProgram("helm", console.error, undefined, HELM_3_VERSION);
  if (!process.argv.includes("--no-servers")) await setUpServers();
}

setUp().catch((error: unknown) => {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 2;
});
