// Validates one custom resource against one version of its CRD. The steps run in the server's order.
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { applied, isLive, isRecreated, lastApplied } from "../../../apiserver/apply";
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
  { review, existing }: Pick<Submission, "review" | "existing">,
  version: Version,
  schema: Schema,
  profile: ServerProfile,
): FieldError[] {
  const isRequest = review.subjectPath.length > 0;
  const ignoresStatus = version.hasStatusSubresource && nonEmptyStringAt(review.request, "subResource") !== "status";
  const withStatusOf = (source: JsonObject | undefined, object: JsonObject): JsonObject => {
    const { status, ...rest } = { ...object, status: valueAt(ignoresStatus ? source : object, "status") };
    return status === undefined ? rest : { ...rest, status };
  };

  const { value: written, unknown } = pruned(review.subject, schema);
  const replaced = isRequest || !isRecreated(written) ? existing : undefined;
  const old = replaced && withDefaultFields(pruned(replaced, schema).value, schema);
  const validate = (object: JsonObject): FieldError[] =>
    validationErrors(
      withGeneratedName(withStatusOf(old, withDefaultFields(object, schema))),
      old,
      version,
      schema,
      profile,
    );
  const errors = [
    ...unknown,
    ...metadataErrors(written, []),
    ...(old && !isRequest ? applyErrors(written, old, validate) : validate(written)),
  ];

  const pathsWithErrors = new Set(errors.map(({ path }) => pathText(path)));
  const nulls = nullWarnings(withStatusOf(undefined, written), schema).filter(
    ({ path }) => !pathsWithErrors.has(pathText(path)),
  );
  return [...new Map([...errors, ...nulls].map((error) => [error.message, error])).values()];
}

/** An apply keeps fields that others set, and removes those that the previous manifest had and this one omits. */
function applyErrors(
  written: JsonObject,
  old: JsonObject,
  validate: (object: JsonObject) => FieldError[],
): FieldError[] {
  const previous = isLive(old) ? lastApplied(old) : old;
  const errors = validate(applied(old, written, previous));
  if (previous || errors.length > 0) return errors;
  // Without the previous manifest it is unknown which fields the apply removes, so these are only warnings.
  return validate(written)
    .filter(({ stopsRules }) => stopsRules)
    .map((error) => ({
      ...error,
      level: "warn",
      help: "The object in the cluster has what is missing, so this passes only if the apply keeps it.",
    }));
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
