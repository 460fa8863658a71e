import { isJsonObject, type JsonObject, stringAt, valueAt } from "../../support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import { Schema } from "./schema";

/** One entry of a CRD's `spec.versions`. */
export interface Version {
  readonly name: string;
  readonly isServed: boolean;
  readonly isDeprecated: boolean;
  readonly deprecationWarning: string | undefined;
  readonly schema: Schema | undefined;
  /** If true, `status` is written through its own endpoint and ignored in every other request. */
  readonly hasStatusSubresource: boolean;
  readonly scale: JsonObject | undefined;
}

export function versionsOf(definition: JsonObject): Version[] {
  return arrayAt(definition, "spec", "versions")
    .filter(isJsonObject)
    .map((version) => ({
      name: stringAt(version, "name") ?? "",
      isServed: valueAt(version, "served") === true,
      isDeprecated: valueAt(version, "deprecated") === true,
      deprecationWarning: nonEmptyStringAt(version, "deprecationWarning"),
      schema: Schema.at(version, "schema", "openAPIV3Schema"),
      hasStatusSubresource: objectAt(version, "subresources", "status") !== undefined,
      scale: objectAt(version, "subresources", "scale"),
    }));
}

/** The version that an object is written in. */
export function versionOf(object: JsonObject, definition: JsonObject): Version | undefined {
  const name = stringAt(object, "apiVersion")?.split("/").at(-1);
  return versionsOf(definition).find((version) => version.name === name);
}
