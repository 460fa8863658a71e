// Loads the seeds, and creates the cluster state that both the server and `check` see.
import { join, relative } from "node:path";
import type { ApiClient } from "../../src/toolchain/test-server";
import { UserError } from "../../src/support/errors";
import { type JsonObject, stringAt } from "../../src/support/json";
import { partsOf, withPart } from "../../src/commands/parity/fuzz/trees";
import { pathText } from "../../src/kubernetes/paths";
import { NEWEST_MINOR, type ServerProfile } from "../../src/kubernetes/profiles";
import { groupOf } from "../../src/kubernetes/review";
import { type Manifest, type ManifestSet, parseManifests, readManifests } from "../../src/manifests";
import { packageRoot } from "../../src/support/package-root";
import { readAllOrFail } from "../../src/manifests/inputs";
import type { Seed } from "./mutants";
import { inParallel } from "../support/api-server";
import { createNamespacesOf, dryRunWithPod } from "./server";

export interface Setup {
  /** The server accepts each of them. */
  readonly seeds: readonly Seed[];
  /** Our seeds that only other versions accept. */
  readonly refused: readonly Seed[];
  /** What was created on the server, as it is stored there. */
  readonly cluster: ManifestSet;
}

/** `check` is given every object of these kinds that the server has, and is told so, as it would be by --context. */
export const LISTED: ReadonlySet<string> = new Set([
  "scheduling.k8s.io/PriorityClass",
  "node.k8s.io/RuntimeClass",
  "apiextensions.k8s.io/CustomResourceDefinition",
  "apiregistration.k8s.io/APIService",
]);

const FOLDER = join(packageRoot, "test", "differential");
/** In characters of JSON. The few larger documents are CRDs, whose mutants would take seconds each. */
const MAX_SEED_LENGTH = 20_000;

export async function setUp(server: ApiClient, profile: ServerProfile, corpus: string | undefined): Promise<Setup> {
  const ours = readAllOrFail([join(FOLDER, "seeds")]).manifests.map((one) => seedOf(one, FOLDER, false));
  const theirs = corpus === undefined ? [] : corpusSeeds(corpus);

  const state: JsonObject[] = [];
  const wanted = [...readAllOrFail([join(FOLDER, "cluster.yaml")]).manifests, ...definitionsInUse(theirs)];
  for (const { document } of wanted) {
    state.push(...(await createNamespacesOf(server, [document])), await server.create(document));
  }
  const candidates = [...ours, ...theirs].filter(({ document }) => JSON.stringify(document).length <= MAX_SEED_LENGTH);
  const documents = candidates.map(({ document }) => document);
  state.push(...(await createNamespacesOf(server, documents)));

  const outcomes = await inParallel(candidates, async (seed) => {
    const { refusal, podRefusal } = await dryRunWithPod(server, seed.document);
    const anyRefusal = refusal ?? podRefusal;
    if (!anyRefusal) return { seeds: [seed], refused: [] };
    if (seed.isFromCorpus) return { seeds: [], refused: [] };
    if (profile.minor === NEWEST_MINOR && !seed.place.includes("versions.yaml")) {
      throw new UserError(`the seed at ${seed.place} is invalid: ${anyRefusal.message}`);
    }
    const older = { ...seed, document: withoutUnknownFields(seed.document, anyRefusal.message) };
    const verdict = await dryRunWithPod(server, older.document);
    return { seeds: (verdict.refusal ?? verdict.podRefusal) ? [] : [older], refused: [seed] };
  });
  return {
    seeds: outcomes.flatMap(({ seeds }) => seeds),
    refused: outcomes.flatMap(({ refused }) => refused),
    cluster: manifestSetOf("cluster", { apiVersion: "v1", kind: "List", items: state }),
  };
}

/** Removes the fields that the server's refusal names as unknown, so that the rest of a seed can still be mutated. */
function withoutUnknownFields(document: JsonObject, refusal: string): JsonObject {
  return partsOf(document)
    .filter(({ path }) => refusal.includes(`unknown field "${pathText(path)}"`))
    .reduce((root, { path }) => withPart(root, path, undefined) as JsonObject, document);
}

/** The document is written out and parsed again, so that the manifest reader is tested too. */
export function manifestSetOf(name: string, document: JsonObject): ManifestSet {
  return parseManifests({ name: `${name}.json`, text: JSON.stringify(document) });
}

function corpusSeeds(corpus: string): Seed[] {
  const { manifests } = readManifests([corpus]);
  if (manifests.length === 0) throw new UserError(`${corpus} holds no manifests`);
  return manifests.map((one) => seedOf(one, corpus, true));
}

function seedOf(manifest: Manifest, folder: string, isFromCorpus: boolean): Seed {
  const { document, source } = manifest;
  const place = `${relative(folder, source.name)}:${manifest.locate([]).line}`;
  return { document, kind: stringAt(document, "kind") ?? "", place, isFromCorpus };
}

/** The CRDs whose resources are among the seeds, once each. */
function definitionsInUse(seeds: readonly Seed[]): Seed[] {
  const used = new Set(seeds.map(({ document, kind }) => `${groupOf(stringAt(document, "apiVersion") ?? "")}/${kind}`));
  return seeds.filter(
    ({ document, kind }) =>
      kind === "CustomResourceDefinition" &&
      used.delete(`${stringAt(document, "spec", "group") ?? ""}/${stringAt(document, "spec", "names", "kind") ?? ""}`),
  );
}
