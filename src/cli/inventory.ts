import { clusterState } from "../admission/cluster-state";
import { readAllOrFail } from "../project/inputs";
import { describeNote } from "../report";
import { inertJson } from "../report/terminal";
import { EXIT, type ExitStatus, tell } from "./terminal";

export function runInventory(paths: readonly string[]): ExitStatus {
  const { manifests, skipped } = readAllOrFail(paths);
  for (const note of skipped) tell(`skipped: ${describeNote(note)}`);
  process.stdout.write(`${inertJson(JSON.stringify({ inventory: clusterState(manifests) }, undefined, 2))}\n`);
  return EXIT.ok;
}
