import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { reasonOf, UserError } from "../support/errors";
import { fetchFromCondaForge, findCondaClient } from "./conda";
import { FORBIDDEN_DOWNLOAD, isOffline } from "./download";
import { findProgramPreferringPinned } from "./find";
import { fetchOpaRelease, opaReleases } from "./opa-release";
import { cachedPath } from "./paths";
import { programFor, type ProgramName, variableFor } from "./programs";
import { whyUnsuitable } from "./version";

type Notify = (line: string) => void;

interface DownloadSource {
  readonly name: string;
  /** Puts the program somewhere below `folder`, and returns its path. */
  fetch(folder: string): Promise<string>;
}

/** Finds an opa that can build Wasm, and installs one if there is none. */
export function requireOpa(notify: Notify): Promise<string> {
  return requireProgram("opa", notify);
}

/** Finds a suitable copy, and installs one if there is none. */
export async function requireProgram(name: ProgramName, notify: Notify, minimum?: string): Promise<string> {
  return findProgramPreferringPinned(name, minimum) ?? (await installProgram(name, notify, minimum));
}

/** The path of the pinned version in the cache. If no working copy is there, it tells `notify` and installs one. */
export async function installProgram(
  name: ProgramName,
  notify: Notify,
  minimum?: string,
  version = programFor(name, minimum).pinned,
): Promise<string> {
  const byHand = `Put ${name} on PATH, or name it in ${variableFor(name)}.`;
  const wanted = minimum === undefined ? name : `${name} ${minimum}`;
  if (version === undefined) throw new UserError(`gatewright does not install ${wanted}. ${byHand}`);
  const destination = cachedPath(name, version);
  if (whyUnsuitable(name, destination, minimum) === undefined) return destination;

  try {
    const source = chooseSource(name, version);
    notify(`Installing ${name} ${version} from ${source.name} into ${dirname(destination)}`);
    await install(name, source, destination, minimum);
    return destination;
  } catch (error) {
    // A concurrent run may have installed it first, and Windows does not let a running program be replaced.
    if (whyUnsuitable(name, destination, minimum) === undefined) return destination;
    throw new UserError(`${name} ${version} is needed and could not be installed: ${reasonOf(error)}\n${byHand}`);
  }
}

function chooseSource(name: ProgramName, version: string): DownloadSource {
  if (isOffline()) throw new Error(FORBIDDEN_DOWNLOAD);
  const client = findCondaClient();
  if (client !== undefined) {
    return { name: "conda-forge", fetch: (folder) => fetchFromCondaForge(client, name, version, folder) };
  }
  if (name === "opa") return { name: opaReleases(), fetch: (folder) => fetchOpaRelease(version, folder) };
  throw new Error("none of micromamba, mamba and conda is on PATH");
}

/** Each run works in a folder of its own and ends with one rename, so no run ever sees half a program. */
async function install(
  name: ProgramName,
  source: DownloadSource,
  destination: string,
  minimum?: string,
): Promise<void> {
  await mkdir(dirname(destination), { recursive: true });
  const folder = await mkdtemp(join(dirname(destination), "partial-"));
  try {
    const fetched = await source.fetch(folder);
    const reason = whyUnsuitable(name, fetched, minimum);
    if (reason !== undefined) throw new Error(`the copy from ${source.name} is unusable: ${reason}`);
    await rename(fetched, destination);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
