// Takes the values of Secrets out of the objects that go into a snapshot.
import { lastApplied } from "../../../apiserver/apply";
import { groupOf, objectAt } from "../../../kubernetes/review";
import { WITHHELD } from "../../../kubernetes/withheld";
import { isPublicInSecret, LAST_APPLIED, secretsIn } from "../../../manifests/secrets/values";
import { isJsonArray, isJsonObject, type Json, type JsonObject, mapValues, stringAt } from "../../../support/json";

/** These say which release owns an object, and what Helm does with it. */
const HELM_ANNOTATION = /^(meta\.helm\.sh\/release-name(space)?|helm\.sh\/(resource-policy|hook[\w-]*))$/;

/** The object is a Secret, a custom resource that embeds one, or neither. Keys stay, since checks need them. */
export function withoutSecretValues(object: JsonObject): JsonObject {
  const secrets = new Set<Json>(secretsIn(object));
  if (secrets.size === 0 && secretsIn(lastApplied(object) ?? {}).length === 0) return object;
  const inValue = (value: Json): Json => {
    if (isJsonArray(value)) return value.map(inValue);
    return isJsonObject(value) ? inObject(value) : value;
  };
  const inObject = (part: JsonObject): JsonObject =>
    secrets.has(part)
      ? withoutAnnotationValues(mapValues(part, (value, key) => (isPublicInSecret([key]) ? value : withheld(value))))
      : mapValues(part, inValue);
  return secrets.has(object) ? inObject(object) : withoutAnnotationValues(inObject(object));
}

/** Gatekeeper's audit writes its messages into a Constraint's status. They may quote a Secret, and change at each audit. */
export function withoutAuditResults(object: JsonObject): JsonObject {
  if (groupOf(stringAt(object, "apiVersion") ?? "") !== "constraints.gatekeeper.sh") return object;
  return Object.fromEntries(Object.entries(object).filter(([key]) => key !== "status"));
}

/** Many tools copy the whole manifest, or a token, into an annotation of their own, and some compress it. */
function withoutAnnotationValues(object: JsonObject): JsonObject {
  const annotations = objectAt(object, "metadata", "annotations");
  if (!annotations) return object;
  // kubectl's copy says which keys the next apply removes.
  const previous = lastApplied(object);
  const kept = previous && secretsIn(previous).length > 0 ? JSON.stringify(withoutSecretValues(previous)) : WITHHELD;
  const metadata = {
    ...objectAt(object, "metadata"),
    annotations: mapValues(annotations, (value, key) => {
      if (HELM_ANNOTATION.test(key)) return value;
      return key === LAST_APPLIED ? kept : WITHHELD;
    }),
  };
  return { ...object, metadata };
}

function withheld(value: Json): Json {
  if (isJsonArray(value)) return value.map(withheld);
  if (isJsonObject(value)) return mapValues(value, withheld);
  return typeof value === "string" || typeof value === "number" ? WITHHELD : value;
}
