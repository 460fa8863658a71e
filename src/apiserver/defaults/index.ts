// What the API server adds to an object before it validates it. See docs/reference/defaults.md.
import type { Cluster } from "../../kubernetes/cluster";
import { kindOf } from "../../kubernetes/inventory";
import { podOf, podPathOf } from "../../kubernetes/pods";
import { DEFAULT_PROFILE, type ServerProfile } from "../../kubernetes/profiles";
import type { Review } from "../../kubernetes/review";
import { type JsonObject, stringAt, valueAt } from "../../support/json";
import { withCustomDefaults } from "../crd/defaults";
import { schemasOf } from "../openapi/model";
import { droppedFields, withoutDroppedFields } from "./dropped-fields";
import { controllerEdit } from "./controllers";
import { at, type Edit, fillingBlank, without } from "./edits";
import { normalize } from "./normalize";
import { pluginsFor } from "./plugins";

/** The object as validating admission sees it. */
export function withDefaults(
  review: Review,
  namespace: string | undefined,
  cluster: Cluster,
  profile: ServerProfile = DEFAULT_PROFILE,
): JsonObject {
  const { subject, kind, kindName, subjectPath } = review;
  // The server defaulted it before it wrote the AdmissionReview.
  if (subjectPath.length > 0) return subject;
  const type = schemasOf(profile).servedType(stringAt(subject, "apiVersion") ?? "", kindName);
  if (type !== undefined) {
    const decoded = normalize(withoutDroppedFields(subject, type, profile), type, profile);
    return pluginsFor(kind, namespace, cluster)(placedIn(namespace)(decoded));
  }
  const definition = cluster.definitionOf(kind);
  return definition ? placedIn(namespace)(withCustomDefaults(subject, definition)) : subject;
}

/** The same for an update, to which the admission plugins add nothing. */
export function withUpdateDefaults(
  object: JsonObject,
  old: JsonObject,
  cluster: Cluster,
  profile: ServerProfile,
): JsonObject {
  const type = schemasOf(profile).servedType(stringAt(object, "apiVersion") ?? "", stringAt(object, "kind") ?? "");
  const definition = type === undefined ? cluster.definitionOf(kindOf(object)) : undefined;
  if (type === undefined) return definition ? withCustomDefaults(object, definition) : object;
  // A field that the old object has in spite of its feature gate is kept.
  const kept = droppedFields(old, type, profile).length > 0 ? object : withoutDroppedFields(object, type, profile);
  return normalize(kept, type, profile);
}

/** The Pod that a workload would create, named after the workload. For a Pod, this is `stored` itself. */
export function createdPod(
  kind: string,
  stored: JsonObject,
  namespace: string | undefined,
  cluster: Cluster,
  profile: ServerProfile = DEFAULT_PROFILE,
): JsonObject | undefined {
  const path = podPathOf(kind);
  if (!path) return undefined;
  if (path.length === 0) return stored;
  const pod = controllerEdit(kind, stored)({ apiVersion: "v1", kind: "Pod", ...podOf(stored, path) });
  return pluginsFor("Pod", namespace, cluster)(placedIn(namespace)(normalize(pod, "core.v1.Pod", profile)));
}

/** Sets the namespace or, for a cluster-scoped kind, clears it as the server does. */
function placedIn(namespace: string | undefined): Edit {
  const cleared: Edit = (metadata) =>
    typeof valueAt(metadata, "namespace") === "string" ? without(metadata, "namespace") : metadata;
  return at("metadata", namespace === undefined ? cleared : fillingBlank("namespace", namespace));
}
