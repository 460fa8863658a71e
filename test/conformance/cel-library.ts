import { join } from "node:path";
import { Cluster } from "../../src/kubernetes/cluster";
import { isKnownToHaveCel } from "../../src/commands/catalogue/obstacles";
import { matchedKinds } from "../../src/model/policy";
import { type TestBatch, batchOf, type ServerResult, compareOnServer } from "../../src/engines/apiserver";
import { Random } from "../../src/commands/parity/fuzz/random";
import { podPathOf } from "../../src/kubernetes/pods";
import { reviewOf } from "../../src/kubernetes/review";
import { scenariosOf } from "../../src/project/sources/fixtures";
import { readAllOrFail } from "../../src/manifests/inputs";
import { admissionOf } from "../../src/targets/vap";
import type { Bench } from "./cel";
import { carriedFixtures, type Refused } from "./cel-carried";
import { serverOutcome } from "./cel-server";
import { type Outcome, unless } from "./suite";

const LEAST_SHARE = 0.85;
const SAMPLE = { seed: 1, policies: 12, documents: 30 };

/** The library's policies that look up nothing but the Namespace, on their fixtures and on the corpus's Pods. */
export async function libraryOnServer({ folder, server, select, isFull }: Bench): Promise<Outcome> {
  const candidates = select("all").filter(({ policy }) => policy.lookups.every((kind) => kind === "Namespace"));
  const compiled = candidates.filter((instance) => !("obstacle" in admissionOf(instance)));
  const instances = isFull ? compiled : sampleOf(compiled, "policies");

  const dockets = instances.flatMap(({ policy }) => scenariosOf(policy)).map(batchOf);
  const onFixtures = await compareOnServer(server, dockets);
  const carried = await carriedFixtures(
    server,
    dockets.flatMap((docket) => invalidIn(docket, onFixtures)),
  );
  const { manifests } = readAllOrFail([join(folder, "corpus")]);
  const pods = manifests.filter(({ document }) => podPathOf(reviewOf(document)?.kind ?? ""));
  const forPods = instances.filter(({ policy }) =>
    matchedKinds(policy).some((kind) => kind === "*" || podPathOf(kind)),
  );
  const onCorpus = await compareOnServer(server, [
    {
      instances: forPods,
      manifests: isFull ? pods : sampleOf(pods, "documents"),
      inventory: Cluster.of(manifests).inventory,
    },
  ]);

  const accepted = instances.filter(({ policy }) => !onFixtures.refused.has(policy.id));
  const ids = new Set(compiled.map(({ policy }) => policy.id));
  const lacking = select("all").filter(
    ({ policy }) => /[\\/]pod-security[\\/]/.test(policy.span.file) && !ids.has(policy.id),
  );
  const outcomes = [
    serverOutcome("Fixtures", onFixtures),
    carried,
    serverOutcome("Corpus Pods and workloads", onCorpus),
  ];
  return {
    report: [
      `Policies that look up nothing but the Namespace, and compile: ${compiled.length} of ${candidates.length}`,
      `Of those that were tried, the server accepts: ${accepted.length} of ${instances.length}`,
      ...outcomes.flatMap(({ report }) => report),
    ],
    failures: [
      ...unless(compiled.length >= LEAST_SHARE * candidates.length, "too few policies compile to CEL"),
      ...candidates
        .filter((instance) => !compiled.includes(instance) && isKnownToHaveCel(instance))
        .map(({ policy }) => `${policy.id} has no CEL, and list would not say so`),
      ...lacking.map(({ policy }) => `${policy.id} does not compile to CEL`),
      ...outcomes.flatMap(({ failures }) => failures),
    ],
  };
}

function invalidIn({ instances, manifests }: TestBatch, { leftOut }: ServerResult): Refused[] {
  const invalid = manifests.filter(
    (manifest) => leftOut.get(manifest)?.endsWith("(status 422)") && manifest.document.kind !== "AdmissionReview",
  );
  return invalid.length > 0 ? instances.map((instance) => ({ instance, manifests: invalid })) : [];
}

function sampleOf<T>(items: readonly T[], what: "policies" | "documents"): readonly T[] {
  const [random, left] = [new Random(SAMPLE.seed, what), [...items]];
  const count = Math.min(SAMPLE[what], items.length);
  return Array.from({ length: count }).flatMap(() => left.splice(random.between(0, left.length - 1), 1));
}
