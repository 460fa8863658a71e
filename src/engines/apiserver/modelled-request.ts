// The request that an API server would pass to its admission policies for a document, worked out without a server.
import type { Inputs } from "../../apiserver/admission-policy/invocation";
import type { RuleAttributes } from "../../apiserver/admission-policy/rules";
import { withDefaults } from "../../apiserver/defaults";
import { asCreated } from "../../apiserver/defaults/creation";
import { normalize } from "../../apiserver/defaults/normalize";
import { isBuiltInGroup } from "../../apiserver/openapi/api-versions";
import { decodingErrors } from "../../apiserver/openapi/decoding";
import { OBJECT_META, schemasOf } from "../../apiserver/openapi/model";
import { withoutUnknownFields } from "../../apiserver/openapi/pruning";
import { Cluster } from "../../kubernetes/cluster";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { podPathOf } from "../../kubernetes/pods";
import type { ServerProfile } from "../../kubernetes/profiles";
import { nonEmptyStringAt, objectAt, type Review, reviewOf } from "../../kubernetes/review";
import { SCALE_KIND } from "../../kubernetes/vital-requests";
import { type JsonObject, stringAt } from "../../support/json";
import { LeftOut, requestOf } from "./requests";

export interface ModelledRequest {
  /** The AdmissionReview that the TypeScript gets. */
  readonly review: JsonObject;
  readonly inputs: Inputs;
  readonly attributes: RuleAttributes;
  /** The Namespace that the object is in. */
  readonly namespace: JsonObject | undefined;
  /** Undefined where no namespaceSelector applies. */
  readonly namespaceLabels: JsonObject | undefined;
}

const NO_OBJECTS = new Cluster([]);
const REFUSED = "the server refuses it before any policy runs";

/** Throws `LeftOut` for a document that no policy would see. `cluster` has only Namespaces and CRDs. */
export function modelledRequest(review: Review | undefined, cluster: Cluster, profile: ServerProfile): ModelledRequest {
  if (!review) throw new LeftOut("it has no object");
  const { object: written, old, subResource = "", userInfo } = requestOf(review);
  const isScale = review.kind === SCALE_KIND;
  const operation = isScale ? "UPDATE" : review.operation;
  const { plural, namespaced } = cluster.resourceOf(review.kind);
  const namespaceName = namespaced ? (nonEmptyStringAt(written, "metadata", "namespace") ?? "default") : undefined;
  const stored = (one: JsonObject): JsonObject => decoded(one, review, namespaceName, profile);
  const subject = stored(written);
  const object = operation === "DELETE" ? null : operation === "CREATE" ? asCreated(subject, NO_OBJECTS) : subject;
  const oldObject = operation === "CREATE" ? null : old ? stored(old) : subject;

  const name = stringAt(subject, "metadata", "name") ?? "";
  const kind = { ...groupAndKind(review.kind), version: stringAt(subject, "apiVersion")?.split("/").at(-1) ?? "" };
  const resource = {
    group: isScale ? "apps" : kind.group,
    version: kind.version,
    resource: isScale ? "deployments" : plural,
  };
  const namespace = namespaceName === undefined ? undefined : namespaceCalled(namespaceName, cluster, profile);
  const request = {
    ...{ kind, resource, requestKind: kind, requestResource: resource, name, operation, userInfo, dryRun: true },
    ...(subResource !== "" && { subResource, requestSubResource: subResource }),
    ...(namespaceName !== undefined && { namespace: namespaceName }),
  };
  return {
    review: { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: { ...request, object, oldObject } },
    inputs: {
      object: { value: object },
      oldObject: { value: oldObject },
      request: { value: request },
      namespaceObject: { value: namespace ?? null },
    },
    attributes: { ...resource, operation, subresource: subResource, name, namespace: namespaceName, equivalents: [] },
    namespace,
    namespaceLabels: objectAt(review.kind === "Namespace" ? subject : namespace, "metadata", "labels"),
  };
}

/** A custom kind is taken to have a CRD that keeps every field, as it has under `--apiserver`. */
function decoded(
  written: JsonObject,
  review: Review,
  namespace: string | undefined,
  profile: ServerProfile,
): JsonObject {
  const schemas = schemasOf(profile);
  const type = schemas.servedType(stringAt(written, "apiVersion") ?? "", review.kindName);
  const isUnserved = builtInKind(review.kind) !== undefined || isBuiltInGroup(groupAndKind(review.kind).group);
  if (type === undefined && isUnserved && review.kind !== SCALE_KIND)
    throw new LeftOut("the server does not serve its kind in that version");
  const metadata = { ...objectAt(written, "metadata"), namespace: namespace ?? null };
  const known = withoutUnknownFields(type ? written : metadata, type ?? OBJECT_META, schemas);
  if (decodingErrors(known, type ?? OBJECT_META, schemas).length > 0) throw new LeftOut(REFUSED);
  if (type === undefined) return { ...written, metadata: normalize(known, OBJECT_META, profile) };

  const object = withDefaults({ ...review, subject: known, subjectPath: [] }, namespace, NO_OBJECTS, profile);
  const podPath = podPathOf(review.kind);
  if (podPath && !objectAt(object, ...podPath, "spec")) throw new LeftOut(REFUSED);
  return object;
}

function namespaceCalled(name: string, cluster: Cluster, profile: ServerProfile): JsonObject {
  const { labels = null, annotations = null } = objectAt(cluster.get("Namespace", name), "metadata") ?? {};
  const written = { apiVersion: "v1", kind: "Namespace", metadata: { name, labels, annotations } };
  const review = reviewOf(written);
  return review ? asCreated(withDefaults(review, undefined, NO_OBJECTS, profile), NO_OBJECTS) : written;
}
