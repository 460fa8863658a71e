// Validates one custom resource against one version of its CRD. The steps run in the server's order.
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import type { ServerProfile } from "../../../kubernetes/profiles";
import { objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Submission } from "../../context";
import { withDefaultFields } from "../../../apiserver/crd/defaults";
import { duplicateErrors, embeddedErrors, metadataErrors, scaleErrors } from "../../../apiserver/crd/extensions";
import type { FieldError } from "../../../apiserver/field-error";
import { nullWarnings, pruned } from "../../../apiserver/crd/pruning";
import { ruleErrors } from "../../../apiserver/crd/rules";
import type { Schema } from "../../../apiserver/crd/schema";
import { schemaErrors } from "../../../apiserver/crd/validation";
import type { Version } from "../../../apiserver/crd/versions";

/** The server appends five random characters like these to the first 58 characters of a `generateName`. */
const GENERATED_SUFFIX = "bcdfg";

export function resourceErrors(
  { review, request }: Submission,
  replaced: JsonObject | undefined,
  version: Version,
  schema: Schema,
  profile: ServerProfile,
): FieldError[] {
  const ignoresStatus = version.hasStatusSubresource && nonEmptyStringAt(review.request, "subResource") !== "status";
  const withStatusOf = (source: JsonObject | undefined, object: JsonObject): JsonObject => {
    const { status, ...rest } = { ...object, status: valueAt(ignoresStatus ? source : object, "status") };
    return status === undefined ? rest : { ...rest, status };
  };

  const { value: written, unknown } = pruned(review.subject, schema);
  const old = replaced && withDefaultFields(pruned(replaced, schema).value, schema);
  const object = withGeneratedName(withStatusOf(old, withDefaultFields(written, schema)));
  const errors = [
    ...unknown,
    ...metadataErrors(written, []),
    ...validationErrors(object, old, version, schema, profile),
  ];

  const pathsWithErrors = new Set(errors.map(({ path }) => pathText(path)));
  const nulls = nullWarnings(withStatusOf(undefined, written), schema).filter(
    ({ path }) => !pathsWithErrors.has(pathText(path)),
  );
  const { mode, isAssumed } = request.applier ?? {};
  const refused = mode === "server-side" && !isAssumed ? nulls.map((error) => ({ ...error, level: undefined })) : nulls;
  return [...new Map([...errors, ...refused].map((error) => [error.message, error])).values()];
}

function validationErrors(
  object: JsonObject,
  old: JsonObject | undefined,
  version: Version,
  schema: Schema,
  profile: ServerProfile,
): FieldError[] {
  // If the old object already has a duplicate list item, the server allows any duplicates in the new one.
  const mayRepeat = old !== undefined && duplicateErrors(old, schema).length > 0;
  const errors = [
    ...schemaErrors(object, schema, [], old),
    ...scaleErrors(object, version.scale),
    ...embeddedErrors(object, schema),
    ...(mayRepeat ? [] : duplicateErrors(object, schema)),
  ];
  return errors.some(({ stopsRules }) => stopsRules)
    ? errors
    : [...errors, ...ruleErrors(object, schema, old, profile)];
}

function withGeneratedName(object: JsonObject): JsonObject {
  const prefix = stringAt(object, "metadata", "generateName");
  if (prefix === undefined || nonEmptyStringAt(object, "metadata", "name") !== undefined) return object;
  return { ...object, metadata: { ...objectAt(object, "metadata"), name: prefix.slice(0, 58) + GENERATED_SUFFIX } };
}
