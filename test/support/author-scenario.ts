import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Cluster } from "../../src/kubernetes/cluster";
import { identityOf } from "../../src/kubernetes/review";
import { readEveryManifest } from "../../src/manifests/inputs";
import type { Scenario } from "../../src/model/fixture";
import type { CompiledPolicy } from "../../src/model/policy";

interface ExpectedFinding {
  readonly kind: string;
  readonly name: string;
  readonly message: string;
}

/** Reads manifests.yaml, expected.json and, if there is one, cluster.yaml from the folder of an author's policy. */
export function scenarioOf(policy: CompiledPolicy, folder: string): Scenario {
  const findings = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")) as ExpectedFinding[];
  const cases = readEveryManifest(join(folder, "manifests.yaml")).map((manifest) => {
    const { kind, name } = identityOf(manifest.document);
    const own = findings.filter((finding) => finding.kind === kind && finding.name === name);
    return { manifest, expected: own.map(({ message }) => message) };
  });
  if (cases.flatMap(({ expected }) => expected).length !== findings.length) {
    throw new Error(`${folder}: not every expected finding belongs to exactly one manifest`);
  }
  const cluster = join(folder, "cluster.yaml");
  const { inventory } = Cluster.of(existsSync(cluster) ? readEveryManifest(cluster) : []);
  return { instance: { policy, enforcement: policy.enforcement, params: {} }, inventory, cases };
}
