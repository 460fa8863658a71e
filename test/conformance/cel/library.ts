import { expect } from "@jest/globals";
import { Cluster } from "../../../src/kubernetes/cluster";
import { matchedKinds } from "../../../src/model/policy";
import { type TestBatch, batchOf, type ServerResult, compareOnServer } from "../../../src/engines/apiserver";
import { Random } from "../../../src/commands/parity/fuzz/random";
import { podPathOf } from "../../../src/kubernetes/pods";
import { reviewOf } from "../../../src/kubernetes/review";
import { scenariosOf } from "../../../src/project/sources/fixtures";
import { readAllOrFail } from "../../../src/manifests/inputs";
import { admissionOf } from "../../../src/targets/vap";
import { type ApiServer } from "../../../src/toolchain/test-server";
import { printFigures } from "../../support/figures";
import { corpus } from "../../support/public-data";
import { flagSetting } from "../../support/settings";
import { select } from "./instances";
import { expectAgreementOnInvalidFixtures, type InvalidFixtures } from "./invalid-fixtures";
import { expectServerAgrees } from "./server";

const SAMPLE = { seed: 1, policies: 12, documents: 30 };

/** CEL can read no other object of the cluster than the Namespace. */
const candidates = select("all").filter(({ policy }) => policy.lookups.every((kind) => kind === "Namespace"));
const compiled = candidates.filter((instance) => !("obstacle" in admissionOf(instance)));
const instances = sampleOf(compiled, "policies");

export function expectLibraryCompiles(): void {
  printFigures(`${compiled.length} of ${candidates.length}`);
  const podSecurity = select("all").filter(({ policy }) => /[\\/]pod-security[\\/]/.test(policy.span.file));
  const compiledIds = new Set(compiled.map(({ policy }) => policy.id));
  expect(candidates.filter((one) => !compiled.includes(one)).map(({ policy }) => policy.id)).toEqual([]);
  expect(podSecurity.map(({ policy }) => policy.id).filter((id) => !compiledIds.has(id))).toEqual([]);
}

export async function expectAgreementOnFixtures(server: ApiServer): Promise<void> {
  const batches = instances.flatMap(({ policy }) => scenariosOf(policy)).map(batchOf);
  const result = await compareOnServer(server, batches);
  const accepted = instances.filter(({ policy }) => !result.refused.has(policy.id));
  printFigures(`Policies that the server accepts: ${accepted.length} of ${instances.length}`);
  expectServerAgrees("Fixtures", result);
  await expectAgreementOnInvalidFixtures(
    server,
    batches.flatMap((batch) => invalidIn(batch, result)),
  );
}

export async function expectAgreementOnCorpus(server: ApiServer): Promise<void> {
  const { manifests } = readAllOrFail([corpus]);
  const pods = manifests.filter(({ document }) => podPathOf(reviewOf(document)?.kind ?? ""));
  const forPods = instances.filter(({ policy }) =>
    matchedKinds(policy).some((kind) => kind === "*" || podPathOf(kind)),
  );
  const batch = {
    instances: forPods,
    manifests: sampleOf(pods, "documents"),
    inventory: Cluster.of(manifests).inventory,
  };
  expectServerAgrees("Corpus Pods and workloads", await compareOnServer(server, [batch]));
}

function invalidIn({ instances, manifests }: TestBatch, { leftOut }: ServerResult): InvalidFixtures[] {
  const invalid = manifests.filter(
    (manifest) => leftOut.get(manifest)?.endsWith("(status 422)") && manifest.document.kind !== "AdmissionReview",
  );
  return invalid.length > 0 ? instances.map((instance) => ({ instance, manifests: invalid })) : [];
}

function sampleOf<T>(items: readonly T[], what: "policies" | "documents"): readonly T[] {
  if (flagSetting("FULL")) return items;
  const [random, left] = [new Random(SAMPLE.seed, what), [...items]];
  const count = Math.min(SAMPLE[what], items.length);
  return Array.from({ length: count }).flatMap(() => left.splice(random.between(0, left.length - 1), 1));
}
