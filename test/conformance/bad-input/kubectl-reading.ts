import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import type { ApiServer } from "../../../src/toolchain/test-server";
import { withTemporaryFolder } from "../../../src/support/temporary-folder";
import { type Json, stringAt, valueAt } from "../../../src/support/json";
import { parseManifests } from "../../../src/manifests";
import { requireProgram, runProgram } from "../../../src/toolchain";
import { spellings } from "../../fuzz/yaml/spellings";
import { type Outcome, unless } from "../suite";

const COUNT = 1500;

/** Whatever both read, they read alike. Text that only one of them takes is counted. */
export async function compareWithKubectl({ kubeconfig }: ApiServer): Promise<Outcome> {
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
  const failures = files.flatMap(([name, text]) => {
    const {
      manifests: [manifest],
      errors,
    } = parseManifests({ name, text });
    const isRead = errors.length === 0;
    tally[theirs.has(name) ? (isRead ? "both" : "kubectl") : isRead ? "ours" : "neither"]++;
    // Of two keys such as 80 and "80", kubectl keeps either; `check` denies the manifest.
    if (!isRead || !theirs.has(name) || manifest?.duplicates.length !== 0) return [];
    const isSame = isDeepStrictEqual(valueAt(manifest.document, "v"), theirs.get(name));
    return unless(isSame, `kubectl reads ${JSON.stringify(text)} as ${JSON.stringify(theirs.get(name))}`);
  });
  return {
    report: [
      `Generated YAML: ${tally.both} texts read by both, ${failures.length} of them differently; ` +
        `${tally.neither} by neither, ${tally.ours} only here, ${tally.kubectl} only by kubectl`,
    ],
    failures: [...unless(tally.both > COUNT / 3, "too few texts were read by both"), ...failures],
  };
}
