// Takes the values of Secrets out of the objects that go into a snapshot.
import { lastApplied } from "../../../apiserver/apply";
import { without } from "../../../apiserver/defaults/edits";
import { kindOf } from "../../../kubernetes/inventory";
import { groupOf, objectAt } from "../../../kubernetes/review";
import { mayHoldSecret, WITHHELD } from "../../../kubernetes/withheld";
import { isPublicInSecret, LAST_APPLIED, secretsIn, stringsIn } from "../../../manifests/secrets/values";
import { isJsonArray, isJsonObject, type Json, type JsonObject, mapValues, stringAt } from "../../../support/json";
import { isPolicy } from "../kinds";

/** These say which release owns an object, and what Helm does with it. */
const HELM_ANNOTATION = /^(meta\.helm\.sh\/release-name(space)?|helm\.sh\/(resource-policy|hook[\w-]*))$/;

/** YAML or JSON that has all of these holds a Secret's manifest. */
const SIGNS_OF_SECRET = [/\bkind\\?["']?\s*:\s*\\?["']?Secret\b/, /\b(data|stringData)\\?["']?\s*:/];

/** The object is a Secret, embeds one, or neither. Keys stay, since checks need them. */
export function withoutSecretValues(object: JsonObject): JsonObject {
  const secrets = new Set(secretPartsOf(object));
  if (secrets.size === 0 && secretPartsOf(lastApplied(object) ?? {}).length === 0) return object;
  const inValue = (value: Json): Json => {
    if (isJsonArray(value)) return value.map(inValue);
    if (isJsonObject(value)) return inObject(value);
    return secrets.has(value) ? WITHHELD : value;
  };
  const inObject = (part: JsonObject): JsonObject =>
    secrets.has(part)
      ? withoutAnnotationValues(mapValues(part, (value, key) => (isPublicInSecret([key]) ? value : withheld(value))))
      : mapValues(part, inValue);
  return secrets.has(object) ? inObject(object) : withoutAnnotationValues(inObject(object));
}

/** The objects that are treated as Secrets, and the strings that hold the manifest of one. */
function secretPartsOf(object: JsonObject): Json[] {
  if (isReleaseRecord(object)) return [object];
  // The code of a policy may describe a Secret in the same words.
  const texts = mayHoldSecret(object) && !isPolicy(object) ? stringsIn(without(object, "metadata")) : [];
  return [...secretsIn(object), ...texts.filter((text) => SIGNS_OF_SECRET.every((sign) => sign.test(text)))];
}

/** With the driver "configmap", and in version 2, Helm keeps a release's values and Secrets compressed in a ConfigMap. */
function isReleaseRecord(object: JsonObject): boolean {
  const { owner, OWNER } = objectAt(object, "metadata", "labels") ?? {};
  return (
    kindOf(object) === "ConfigMap" &&
    (owner === "helm" || OWNER === "TILLER") &&
    stringAt(object, "data", "release") !== undefined
  );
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
  const kept =
    previous && secretPartsOf(previous).length > 0 ? JSON.stringify(withoutSecretValues(previous)) : WITHHELD;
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
