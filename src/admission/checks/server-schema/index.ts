// Validates built-in kinds against the server's OpenAPI: types, unknown fields, enums and required fields.
import { isLive } from "../../../apiserver/apply";
import { droppedFieldWarnings } from "../../../apiserver/defaults/dropped-fields";
import type { FieldError } from "../../../apiserver/field-error";
import { decodingErrors } from "../../../apiserver/openapi/decoding";
import { entryOf, type Schemas, schemasOf } from "../../../apiserver/openapi/model";
import { constraintErrors } from "../../../apiserver/openapi/rules";
import { unknownGateErrors } from "../../../apiserver/openapi/unmodelled-fields";
import type { JsonObject } from "../../../support/json";
import { memoized } from "../../../support/memo";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { fieldErrorFindings } from "../../findings/field-errors";

export const builtInSchemas: BuiltInCheck = (context) => {
  const schemas = schemasOf(context.profile);
  return [
    ...fieldErrorFindings(context, ({ apiVersion = "", review: { kindName, subject } }) => {
      const type = schemas.servedType(apiVersion, kindName);
      if (type !== undefined) return errorsIn(schemas)(type)(subject);
      if (!entryOf(schemas.served, apiVersion)?.includes(kindName)) return [];
      const message = `the cluster serves ${apiVersion} ${kindName}, but its schema is not known; take a new snapshot`;
      return [{ level: "unchecked", path: ["kind"], message }];
    }),
    ...context.submissions.flatMap(podTemplateFindings),
  ];
};

/** Memoized, because one object may be checked with several overlays or releases. */
const errorsIn = memoized(
  (schemas: Schemas) =>
    memoized((type: string) => memoized((object: JsonObject) => errorsOf(object, type, schemas), new WeakMap())),
  new WeakMap(),
);

function errorsOf(object: JsonObject, type: string, schemas: Schemas): FieldError[] {
  const errors = [...decodingErrors(object, type, schemas), ...constraintErrors(object, type, schemas)];
  // The server has kept whatever a stored object has.
  if (isLive(object)) return errors;
  const { profile } = schemas;
  return [...errors, ...droppedFieldWarnings(object, type, profile), ...unknownGateErrors(object, type, profile)];
}

/** The library policies that validate a Pod's fields match Pods and workloads, and a PodTemplate is neither. */
function podTemplateFindings(submission: Submission): CheckFinding[] {
  const { kind, subjectPath } = submission.review;
  if (kind !== "PodTemplate" || subjectPath.length > 0) return [];
  const message =
    "the Pod in a PodTemplate was held to its schema, but not to a Pod's other rules; check it as a Pod too";
  return [{ submission, level: "unchecked", path: ["template"], message }];
}
