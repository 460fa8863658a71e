// Validates one custom resource against one version of its CRD. The steps run in the server's order.
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { earlierPath } from "../../../kubernetes/differences";
import { pathText } from "../../../kubernetes/paths";
import type { ServerProfile } from "../../../kubernetes/profiles";
import { objectAt, nonEmptyStringAt } from "../../../kubernetes/review";
import type { Submission } from "../../context";
import { withDefaultFields } from "../../../apiserver/crd/defaults";
import { duplicateErrors, embeddedErrors, metadataErrors, scaleErrors } from "../../../apiserver/crd/extensions";
import { errorIf, type FieldError } from "../../../apiserver/field-error";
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
    ...nameErrors(object),
    ...validationErrors(object, old, version, schema, profile),
  ];

  const pathsWithErrors = new Set(errors.map(({ path }) => pathText(path)));
  const nulls = nullWarnings(withStatusOf(undefined, written), schema).filter(
    ({ path }) => !pathsWithErrors.has(pathText(path)),
  );
  const refused = nulls.flatMap((warning) => nullErrors(warning, request));
  return [...new Map([...errors, ...refused].map((error) => [error.message, error])).values()];
}

/** What a null that the schema does not allow means for the way in which the manifest is applied. */
function nullErrors(warning: FieldError, { applier, written, target, merged }: Submission["request"]): FieldError[] {
  const { path } = warning;
  const mode = applier?.isAssumed ? undefined : applier?.mode;
  // There it is the way to remove a field.
  if (mode === "client-side" && valueAt(target, ...path) !== undefined) return [];
  const level = mode === "server-side" ? "deny" : "warn";
  const own = merged ? earlierPath(written.subject, merged.object, path) : path;
  const isEmptied = merged && (own.length < path.length || valueAt(written.subject, ...own) !== undefined);
  if (!isEmptied) return [{ ...warning, level }];
  const fix = own.length < path.length ? "remove it from the object in the cluster first" : "leave it out altogether";
  const message = `${pathText(path)} loses all that it has in a server-side apply, which leaves a null that the server refuses; ${fix}`;
  return [{ path, level, message }];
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

/** `valid-name` reports the other nameless objects. Without a CRD, it takes one like this for a tool's own file. */
function nameErrors(object: JsonObject): FieldError[] {
  const isBare = !("spec" in object) && valueAt(object, "metadata", "labels") === undefined;
  const isNameless = (valueAt(object, "metadata", "name") ?? "") === "";
  return errorIf(isBare && isNameless, ["metadata", "name"], "is missing; set it, or generateName");
}

function withGeneratedName(object: JsonObject): JsonObject {
  const prefix = stringAt(object, "metadata", "generateName");
  if (prefix === undefined || nonEmptyStringAt(object, "metadata", "name") !== undefined) return object;
  return { ...object, metadata: { ...objectAt(object, "metadata"), name: prefix.slice(0, 58) + GENERATED_SUFFIX } };
}
