import { isJsonObject, type JsonObject, stringAt } from "../json";
import { inventoryOf } from "../kubernetes/inventory";
import { BUILT_IN_KINDS } from "../kubernetes/kinds";
import { submittedObject } from "../kubernetes/review";
import type { Manifest } from "../manifests";

/** The cluster once all of these are applied, in order, in Gatekeeper's layout. */
export function clusterState(manifests: readonly Manifest[]): JsonObject {
  return inventoryOf(manifests.map(({ document }) => submittedObject(document)).filter(isJsonObject));
}

/** As `kubectl apply --namespace` would send it. A custom kind is taken to be namespaced, as most are. */
export function inNamespace(manifest: Manifest, namespace: string): Manifest {
  const { document } = manifest;
  const metadata = document.metadata ?? {};
  if (!isJsonObject(metadata) || (metadata.namespace ?? "") !== "" || !takesNamespace(document)) return manifest;
  return {
    source: manifest.source,
    duplicates: manifest.duplicates,
    document: { ...document, metadata: { ...metadata, namespace } },
    locate: (path) => manifest.locate(path),
  };
}

function takesNamespace(document: JsonObject): boolean {
  const kind = stringAt(document, "kind") ?? "";
  const group = stringAt(document, "apiVersion")?.split("/").slice(0, -1) ?? [];
  return kind !== "AdmissionReview" && BUILT_IN_KINDS[[...group, kind].join("/")]?.namespaced !== false;
}
