// What the API server takes out of the hands of whoever creates an object. Admission sees only the result.
import type { Cluster } from "../../kubernetes/cluster";
import { reviewOf } from "../../kubernetes/review";
import type { JsonObject } from "../../support/json";
import { versionOf } from "../crd/versions";
import { entryOf } from "../openapi/model";
import { at, without } from "./edits";

const CLEARED_METADATA = ["deletionTimestamp", "deletionGracePeriodSeconds", "selfLink", "managedFields", "generation"];

/** Stand-ins for values that cannot be known in advance. */
const ASSIGNED_METADATA = { uid: "00000000-0000-4000-8000-000000000000", creationTimestamp: "2000-01-01T00:00:00Z" };

const INITIAL_STATUS: Readonly<Record<string, JsonObject>> = {
  Namespace: { phase: "Active" },
  PersistentVolume: { phase: "Pending" },
  Pod: { phase: "Pending" },
};

/** The object with its status and its system metadata reset. */
export function asCreated(object: JsonObject, cluster: Cluster): JsonObject {
  const kind = reviewOf(object)?.kind ?? "";
  const reset = at("metadata", (metadata) => ({ ...without(metadata, ...CLEARED_METADATA), ...ASSIGNED_METADATA }))(
    object,
  );
  if (keepsStatus(kind, object, cluster)) return reset;
  const status = entryOf(INITIAL_STATUS, kind);
  return status ? { ...reset, status } : without(reset, "status");
}

/** A kubelet registers its Node with a status. In a custom kind without the subresource, it is an ordinary field. */
function keepsStatus(kind: string, object: JsonObject, cluster: Cluster): boolean {
  const definition = cluster.definitionOf(kind);
  return definition ? versionOf(object, definition)?.hasStatusSubresource !== true : kind === "Node";
}
