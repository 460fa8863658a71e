import { isDeepStrictEqual } from "node:util";
import { expect } from "@jest/globals";
import fc from "fast-check";
import type { ApiServer } from "../../../src/toolchain/test-server";
import { withTemporaryFolder } from "../../../src/support/temporary-folder";
import { type Json, stringAt, valueAt } from "../../../src/support/json";
import { parseManifests } from "../../../src/manifests";
import { requireProgram, runProgram } from "../../../src/toolchain";
import { spellings } from "../../fuzz/yaml/spellings";
import { printFigures } from "../../support/figures";

const COUNT = 1500;

/** YAML that only one of the two accepts is counted, and is no failure. */
export async function expectKubectlReadsAlike({ kubeconfig }: ApiServer): Promise<void> {
  const files = fc.sample(spellings, { seed: 1, numRuns: COUNT }).map((body, index) => {
    const name = `${index}.yaml`;
    return [
      name,
      `apiVersion: v1\nkind: Thing\nmetadata: {name: ${name}}\nv:\n${body.replace(/^(?=.)/gm, "  ")}`,
    ] as const;
  });
  const kubectl = await requireProgram("kubectl", console.error);
  const args = ["annotate", "--local", "--kubeconfig", kubeconfig, "--filename", ".", "--output", "json", "a=b"];
  const theirs = new Map<string | undefined, Json | undefined>();
  const { stdout } = await withTemporaryFolder(files, (cwd) => runProgram(kubectl, args, { cwd }));
  for (const printed of stdout.split(/^(?=\{)/m).filter(Boolean)) {
    const object = JSON.parse(printed, (_, value: Json) => (value === 0 ? 0 : value)) as Json;
    theirs.set(stringAt(object, "metadata", "name"), valueAt(object, "v"));
  }

  const tally = { both: 0, neither: 0, ours: 0, kubectl: 0 };
  const mismatches = files.flatMap(([name, text]) => {
    const {
      manifests: [manifest],
      errors,
    } = parseManifests({ name, text });
    const isRead = errors.length === 0;
    tally[theirs.has(name) ? (isRead ? "both" : "kubectl") : isRead ? "ours" : "neither"]++;
    // Of two keys such as 80 and "80", kubectl keeps either; `check` denies the manifest.
    if (!isRead || !theirs.has(name) || manifest?.duplicates.length !== 0) return [];
    const isSame = isDeepStrictEqual(valueAt(manifest.document, "v"), theirs.get(name));
    return isSame ? [] : [{ text, kubectl: theirs.get(name) }];
  });
  printFigures(
    `${tally.both} files read by both, ${mismatches.length} of them differently; ` +
      `${tally.neither} by neither, ${tally.ours} only by us, ${tally.kubectl} only by kubectl`,
  );
  expect(mismatches).toEqual([]);
  expect(tally.both).toBeGreaterThan(COUNT / 3);
}
