// Validates each custom resource against its CRD, as the server does with strict field validation.
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { groupAndKind } from "../../../kubernetes/kinds";
import type { BuiltInCheck, AdmissionContext, Submission } from "../../context";
import { fieldErrorFindings } from "../../findings/field-errors";
import { isBuiltInGroup, isMisspeltGroup } from "../../../apiserver/openapi/api-versions";
import { oneLine, type FieldError, errorAt, quoted } from "../../../apiserver/field-error";
import { resourceErrors } from "./resource";
import { conflictNotes } from "./conflicting-crds";
import { type Version, versionOf, versionsOf } from "../../../apiserver/crd/versions";

const DEFINITION = "apiextensions.k8s.io/CustomResourceDefinition";
const API_SERVICE = "apiregistration.k8s.io/APIService";

export const customSchemas: BuiltInCheck = (context) => {
  const conflictNote = conflictNotes(context.submissions.filter(({ review }) => review.kind === DEFINITION));
  return fieldErrorFindings(context, (submission) => {
    const definition = context.after.definitionOf(submission.review.kind);
    if (!definition) return unknownKindErrors(submission, context);
    return errorsAgainst(definition, submission).map((error) => withHelp(error, conflictNote(definition)));
  });
};

function withHelp(error: FieldError, more: string | undefined): FieldError {
  if (more === undefined) return error;
  return { ...error, help: error.help === undefined ? more : `${error.help}\n${more}` };
}

function errorsAgainst(definition: JsonObject, submission: Submission): FieldError[] {
  const { subject, kind } = submission.review;
  const apiVersion = stringAt(subject, "apiVersion");
  const version = versionOf(subject, definition);
  const served = versionsOf(definition).filter(({ isServed }) => isServed);
  if (apiVersion !== undefined && versionsOf(definition).length > 0 && !version?.isServed) {
    const fix = served.length === 0 ? "it serves no version at all" : `use ${apiVersionsText(served, kind)}`;
    return [errorAt(["apiVersion"], `cannot be ${quoted(apiVersion)}, which the CRD does not serve; ${fix}`)];
  }
  if (!version?.schema) {
    const message = `the CRD of ${kind} has no schema for this version, so its fields were not checked; give it one under spec.versions`;
    return [{ path: ["kind"], level: "unchecked", message, cause: { unknown: "schema", subject: kind } }];
  }
  const current = served.filter(({ isDeprecated }) => !isDeprecated);
  const advice =
    version.deprecationWarning ??
    (current.length > 0 ? `use ${apiVersionsText(current, kind)}` : "its CRD has no other version yet");
  const deprecation: FieldError = {
    ...errorAt(["apiVersion"], `${apiVersion ?? ""} is deprecated; ${oneLine(advice)}`),
    level: "warn",
  };
  return [
    ...(version.isDeprecated ? [deprecation] : []),
    ...resourceErrors(withComparableExisting(submission, definition), version, version.schema),
  ];
}

function apiVersionsText(versions: readonly Version[], kind: string): string {
  return versions.map(({ name }) => `${groupAndKind(kind).group}/${name}`).join(" or ");
}

/** Drops an existing object of another version if a webhook converts it, because the result is unknown. */
function withComparableExisting(
  submission: Submission,
  definition: JsonObject,
): Pick<Submission, "review" | "existing"> {
  const isConverted = stringAt(definition, "spec", "conversion", "strategy") === "Webhook";
  const isSameVersion = submission.existing?.apiVersion === submission.review.subject.apiVersion;
  return isConverted && !isSameVersion ? { review: submission.review, existing: undefined } : submission;
}

function unknownKindErrors({ review }: Submission, { after, listed }: AdmissionContext): FieldError[] {
  const { group, kind } = groupAndKind(review.kind);
  if (isBuiltInGroup(group) || isMisspeltGroup(group, kind)) return [];
  const meant = after
    .list(DEFINITION)
    .filter((definition) => stringAt(definition, "spec", "group") === group)
    .map((definition) => stringAt(definition, "spec", "names", "kind"))
    .find((known) => known?.toLowerCase() === kind.toLowerCase());
  if (meant !== undefined) return [errorAt(["kind"], `cannot be ${quoted(kind)}; it is spelt "${meant}"`)];
  const isExtension = after
    .list(API_SERVICE)
    .some(
      (service) => stringAt(service, "spec", "group") === group && valueAt(service, "spec", "service") !== undefined,
    );
  if (listed.has(DEFINITION) && listed.has(API_SERVICE) && !isExtension)
    return [
      {
        path: ["kind"],
        message: `the cluster does not serve ${review.kind}; install its CustomResourceDefinition first`,
      },
    ];
  const fix =
    listed.size > 0
      ? "the cluster gave no CustomResourceDefinition for it, so install that or add it to the input"
      : "add its CustomResourceDefinition to the input or to --cluster, or use --context";
  return [
    {
      path: ["kind"],
      level: "unchecked",
      cause: { unknown: "schema", subject: review.kind },
      message: `no schema is known for ${review.kind}, so its fields were not checked; ${fix}`,
    },
  ];
}
