import { Cluster } from "../../kubernetes/cluster";
import { readAllOrFail } from "../../manifests/inputs";
import { describeNote } from "../../manifests/notes";
import { inertJson } from "../../support/terminal";
import { EXIT, type ExitStatus, tell } from "../shared/terminal";

export function runInventory(paths: readonly string[]): ExitStatus {
  const { manifests, skipped } = readAllOrFail(paths);
  for (const note of skipped) tell(`skipped: ${describeNote(note)}`);
  process.stdout.write(`${inertJson(JSON.stringify({ inventory: Cluster.of(manifests).inventory }, undefined, 2))}\n`);
  return EXIT.ok;
}
