// Validates built-in kinds against the OpenAPI snapshot: types, unknown fields, enums and required fields.
import type { JsonObject } from "../../../support/json";
import { memoized } from "../../../support/memo";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { fieldErrorFindings } from "../../findings/field-errors";
import { decodingErrors } from "../../../apiserver/openapi/decoding";
import { servedType } from "../../../apiserver/openapi/model";
import { constraintErrors } from "../../../apiserver/openapi/rules";

export const builtInSchemas: BuiltInCheck = (context) => [
  ...fieldErrorFindings(context, ({ apiVersion = "", review }) => {
    const type = servedType(apiVersion, review.kindName);
    return type === undefined ? [] : errorsForType(type)(review.subject);
  }),
  ...context.submissions.flatMap(podTemplateFindings),
];

/** Memoized, because one object may be checked with several overlays or releases. */
const errorsForType = memoized((type: string) =>
  memoized((object: JsonObject) => [...decodingErrors(object, type), ...constraintErrors(object, type)], new WeakMap()),
);

/** The library policies that validate a Pod's fields match Pods and workloads, and a PodTemplate is neither. */
function podTemplateFindings(submission: Submission): CheckFinding[] {
  const { kind, subjectPath } = submission.review;
  if (kind !== "PodTemplate" || subjectPath.length > 0) return [];
  const message =
    "the Pod in a PodTemplate was held to its schema, but not to a Pod's other rules; check it as a Pod too";
  return [{ submission, level: "unchecked", path: ["template"], message }];
}
