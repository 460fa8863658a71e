import { Cluster } from "../admission/cluster";
import { readAllOrFail } from "../project/inputs";
import { describeNote } from "../report";
import { inertJson } from "../report/terminal";
import { EXIT, type ExitStatus, tell } from "./terminal";

export function runInventory(paths: readonly string[]): ExitStatus {
  const { manifests, skipped } = readAllOrFail(paths);
  for (const note of skipped) tell(`skipped: ${describeNote(note)}`);
  process.stdout.write(`${inertJson(JSON.stringify({ inventory: Cluster.of(manifests).inventory }, undefined, 2))}\n`);
  return EXIT.ok;
}
