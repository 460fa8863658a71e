import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { reasonOf, UserError } from "../support/errors";
import { fetchFromCondaForge, findCondaClient } from "./conda";
import { findProgramPreferringPinned } from "./find";
import { fetchOpaRelease, opaReleases } from "./opa-release";
import { cachedPath, setting } from "./places";
import { type ProgramName, programs, variableFor } from "./programs";
import { objectionTo } from "./version";

type Notify = (line: string) => void;

interface Supplier {
  readonly name: string;
  /** Puts the program somewhere below `folder`, and returns its path. */
  fetch(folder: string): Promise<string>;
}

/** An opa that can build Wasm, installed first if there is none. */
export function requireOpa(notify: Notify): Promise<string> {
  return requireProgram("opa", notify);
}

/** A suitable copy, installed first if there is none. */
export async function requireProgram(name: ProgramName, notify: Notify): Promise<string> {
  return findProgramPreferringPinned(name) ?? (await installProgram(name, notify));
}

/** The pinned version's path in the cache. It is installed, with a line to `notify`, unless a sound copy is there. */
export async function installProgram(name: ProgramName, notify: Notify): Promise<string> {
  const version = programs[name].pinned;
  const byHand = `Put ${name} on PATH, or name it in ${variableFor(name)}.`;
  if (version === undefined) throw new UserError(`gatewright does not install ${name}. ${byHand}`);
  const destination = cachedPath(name, version);
  if (objectionTo(name, destination) === undefined) return destination;

  try {
    const supplier = chooseSupplier(name, version);
    notify(`Installing ${name} ${version} from ${supplier.name} into ${dirname(destination)}`);
    await install(name, supplier, destination);
    return destination;
  } catch (error) {
    // Another run may have got there first: Windows does not let a running program be replaced.
    if (objectionTo(name, destination) === undefined) return destination;
    throw new UserError(`${name} ${version} is needed and could not be installed: ${reasonOf(error)}\n${byHand}`);
  }
}

function chooseSupplier(name: ProgramName, version: string): Supplier {
  const offline = setting("GATEWRIGHT_OFFLINE") ?? "0";
  if (!["0", "false"].includes(offline.toLowerCase())) throw new Error("GATEWRIGHT_OFFLINE forbids downloads");
  const client = findCondaClient();
  if (client !== undefined) {
    return { name: "conda-forge", fetch: (folder) => fetchFromCondaForge(client, name, version, folder) };
  }
  if (name === "opa") return { name: opaReleases(), fetch: (folder) => fetchOpaRelease(version, folder) };
  throw new Error("none of micromamba, mamba and conda is on PATH");
}

/** Each run works in a folder of its own and ends with one rename, so no run ever sees half a program. */
async function install(name: ProgramName, supplier: Supplier, destination: string): Promise<void> {
  await mkdir(dirname(destination), { recursive: true });
  const folder = await mkdtemp(join(dirname(destination), "partial-"));
  try {
    const fetched = await supplier.fetch(folder);
    const objection = objectionTo(name, fetched);
    if (objection !== undefined) throw new Error(`the copy from ${supplier.name} is unusable: ${objection}`);
    await rename(fetched, destination);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
