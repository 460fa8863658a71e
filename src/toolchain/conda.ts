import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { copiesOnPath, executableName, isFile } from "./paths";
import { type ProgramName, programs } from "./programs";
import { runProgram } from "./run";

export function findCondaClient(): string | undefined {
  return ["micromamba", "mamba", "conda"].flatMap(copiesOnPath)[0];
}

/** Installs a package below `folder`, and returns its program. That is a single Go binary, so it can be moved. */
export async function fetchFromCondaForge(
  client: string,
  name: ProgramName,
  version: string,
  folder: string,
): Promise<string> {
  const prefix = join(folder, "environment");
  const { condaPackage = name } = programs[name];
  const onlyCondaForge = ["--override-channels", "--channel", "conda-forge"];
  const { status, stdout, stderr } = await runProgram(
    client,
    ["create", "--yes", "--quiet", "--prefix", prefix, ...onlyCondaForge, `${condaPackage}==${version}`],
    // The environment is thrown away, so conda is asked to keep it out of the user's list.
    { env: { CONDA_REGISTER_ENVS: "false" } },
  );
  if (status !== 0) throw new Error(`${client} exited with status ${status}:\n${(stderr + stdout).trim()}`);
  const program = ["bin", "Library/bin", "Scripts"].map((bin) => join(prefix, bin, executableName(name))).find(isFile);
  if (program === undefined) throw new Error(`conda-forge's package holds no program called ${name}`);
  // The file is a link into the conda client's cache. Our cache needs a copy of its own.
  const copy = join(folder, executableName(name));
  await copyFile(program, copy);
  return copy;
}
