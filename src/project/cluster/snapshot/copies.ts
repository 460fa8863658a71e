// Finds the objects that repeat a Secret's value, as in a variable. A snapshot keeps those, to compare updates with them.
import { objectAt } from "../../../kubernetes/review";
import { secretsIn, stringsIn, ValueIndex } from "../../../manifests/secrets/values";
import type { JsonObject } from "../../../support/json";

/** Other values, such as certificates and host names, are often public and repeated in many objects. */
const CREDENTIAL_KEY = /pass|token|secret|key/i;
const MIN_CREDENTIAL_LENGTH = 8;

/** Those of the `recorded` objects that hold a credential from a Secret among the `stored` ones. */
export function withCopiedCredentials(recorded: readonly JsonObject[], stored: readonly JsonObject[]): JsonObject[] {
  const values = stored
    .flatMap(secretsIn)
    .flatMap((secret) => Object.entries(objectAt(secret, "data") ?? {}))
    .flatMap(([key, value]) => (CREDENTIAL_KEY.test(key) ? stringsIn(value) : []))
    .map((encoded) => Buffer.from(encoded, "base64").toString().trim());
  const credentials = new ValueIndex(values.filter(({ length }) => length >= MIN_CREDENTIAL_LENGTH));
  return recorded.filter((object) => stringsIn(object).some((text) => credentials.quotationsIn(text).length > 0));
}
