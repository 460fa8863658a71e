// Creates what must exist in the server before a document can be sent: its CRD and its Namespace.
import { Cluster } from "../../kubernetes/cluster";
import type { ApiClient } from "../../toolchain/test-server";
import { groupBy } from "../../support/grouping";
import { isJsonObject, type JsonObject, stringAt } from "../../support/json";
import { findObject, listObjects } from "../../kubernetes/inventory";
import { BUILT_IN_KINDS, groupAndKind } from "../../kubernetes/kinds";
import { objectAt, type Review } from "../../kubernetes/review";

const BUILT_IN_GROUPS: ReadonlySet<string> = new Set(Object.keys(BUILT_IN_KINDS).map((key) => groupAndKind(key).group));
const DEFINITION = "apiextensions.k8s.io/CustomResourceDefinition";

/** Creates a CRD that accepts anything for each custom kind. A kind whose CRD is refused is not served. */
export async function serveCustomKinds(
  server: ApiClient,
  reviews: readonly Review[],
  inventories: readonly JsonObject[],
): Promise<void> {
  const known = new Cluster(inventories.flatMap((inventory) => listObjects(inventory, DEFINITION)));
  const custom = reviews.filter(({ kind }) => !BUILT_IN_GROUPS.has(groupAndKind(kind).group));
  const definitions = [...groupBy(custom, ({ kind }) => kind)].map(([key, ofKind]) => {
    const versions = ofKind.map(({ subject }) => stringAt(subject, "apiVersion")?.split("/").at(-1) ?? "v1");
    return permissiveDefinition(key, [...new Set(versions)], known);
  });
  await Promise.all(
    definitions.map(async (definition) => {
      if ((await server.dryRun(definition)).accepted) await server.create(definition);
    }),
  );
}

function permissiveDefinition(key: string, versions: readonly string[], known: Cluster): JsonObject {
  const { group, kind } = groupAndKind(key);
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  // An unusual plural shows that generated policies do not depend on it, and cannot clash with another kind's.
  const plural = `all-${kind.toLowerCase()}`;
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}`, annotations: { "api-approved.kubernetes.io": "unapproved" } },
    spec: {
      group,
      scope: known.resourceOf(key).namespaced ? "Namespaced" : "Cluster",
      names: { kind, plural, listKind: `ListOf${kind}` },
      versions: versions.map((name, index) => ({ name, served: true, storage: index === 0, schema })),
    },
  };
}

/** Stores a Namespace with the labels and annotations it has in `inventory`. Returns undefined if that fails. */
export async function putNamespace(
  server: ApiClient,
  name: string,
  inventory: JsonObject,
): Promise<JsonObject | undefined> {
  const { labels = {}, annotations = {} } = objectAt(findObject(inventory, "Namespace", name), "metadata") ?? {};
  const options = { body: { apiVersion: "v1", kind: "Namespace", metadata: { name, labels, annotations } } };
  const updated = await server.request("PUT", `/api/v1/namespaces/${encodeURIComponent(name)}`, options);
  const { status, body } =
    updated.status === 404 ? await server.request("POST", "/api/v1/namespaces", options) : updated;
  return status < 300 && isJsonObject(body) ? body : undefined;
}
