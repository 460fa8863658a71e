// Any number of real manifests, as copies of a corpus that one cluster could hold.
import { dump } from "js-yaml";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { JsonObject } from "../../src/support/json";
import { builtInKind } from "../../src/kubernetes/kinds";
import { identityOf, objectAt, reviewOf } from "../../src/kubernetes/review";
import type { Manifest } from "../../src/manifests";
import { readAllOrFail } from "../../src/manifests/inputs";
import type { BenchInputs } from "./benchmark";

const DOCUMENTS_PER_FILE = 10;

/** A cluster has one of each of these, however many teams use it. */
const INSTALLED_ONCE = /^(apiextensions|admissionregistration)\.k8s\.io\//;

/** Writes `count` manifests into a new folder. */
export function manifestsFolder({ corpus, scratch }: BenchInputs, count: number): string {
  const folder = join(scratch, String(count));
  const { manifests } = readAllOrFail([corpus]);
  const documents: JsonObject[] = [];
  for (let copy = 0; documents.length < count; copy++) documents.push(...copyOf(corpus, manifests, copy));

  mkdirSync(folder, { recursive: true });
  for (let first = 0; first < count; first += DOCUMENTS_PER_FILE) {
    const own = documents.slice(first, Math.min(first + DOCUMENTS_PER_FILE, count));
    const text = own.map((document) => dump(document, { lineWidth: -1 })).join("---\n");
    writeFileSync(join(folder, `${String(first).padStart(6, "0")}.yaml`), text);
  }
  return folder;
}

/** Each project in the corpus gets a Namespace of its own, and no two objects share a name. */
function copyOf(corpus: string, manifests: readonly Manifest[], copy: number): JsonObject[] {
  const namespaces = new Set<string>();
  const taken = new Map<string, number>();
  const objects = manifests.flatMap(({ document, source }): JsonObject[] => {
    const kind = reviewOf(document)?.kind ?? "";
    if (INSTALLED_ONCE.test(kind) && copy > 0) return [];
    const namespace = `${relative(corpus, source.name).split(sep)[0] ?? ""}-${copy}`;
    const isNamespaced = builtInKind(kind)?.namespaced ?? true;
    namespaces.add(namespace);

    const stem = identityOf(document).name + (isNamespaced || copy === 0 ? "" : `-${copy}`);
    const identity = JSON.stringify([kind, isNamespaced && namespace, stem]);
    const earlier = taken.get(identity) ?? 0;
    taken.set(identity, earlier + 1);
    const name = earlier === 0 ? stem : `${stem}-x${earlier}`;
    const metadata = { ...objectAt(document, "metadata"), name, ...(isNamespaced && { namespace }) };
    return [{ ...document, metadata }];
  });
  const labels = { "pod-security.kubernetes.io/enforce": "baseline" };
  return [
    ...[...namespaces].map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } })),
    ...objects,
  ];
}
