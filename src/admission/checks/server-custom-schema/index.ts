// Validates each custom resource against its CRD, as the server does with strict field validation.
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { groupAndKind } from "../../../kubernetes/kinds";
import type { ServerProfile } from "../../../kubernetes/profiles";
import { withheldPathsOf } from "../../../kubernetes/withheld";
import { memoized } from "../../../support/memo";
import { unsupportedParts, versionFromJsonSchema } from "../../../apiserver/crd/json-schema";
import type { Schema } from "../../../apiserver/crd/schema";
import type { AdmissionContext, CheckFinding, CheckTools, FoundSchema, Submission } from "../../context";
import { isPlain } from "../../context/applying";
import { fieldErrorFindings } from "../../findings/field-errors";
import { isBuiltInGroup, isMisspeltGroup } from "../../../apiserver/openapi/api-versions";
import { oneLine, type FieldError, errorAt, quoted } from "../../../apiserver/field-error";
import { resourceErrors } from "./resource";
import { conflictNotes } from "./conflicting-crds";
import { type Version, versionOf, versionsOf } from "../../../apiserver/crd/versions";

const DEFINITION = "apiextensions.k8s.io/CustomResourceDefinition";
const API_SERVICE = "apiregistration.k8s.io/APIService";
const TEMPLATE = "templates.gatekeeper.sh/ConstraintTemplate";

export function customSchemas(
  context: AdmissionContext,
  { findSchemas }: CheckTools = {},
): CheckFinding[] | Promise<CheckFinding[]> {
  if (!findSchemas) return findingsWith(new Map(), context);
  const wanted = context.submissions.filter((one) => lacksSchema(one, context));
  return findSchemas(wanted.map(({ apiVersion = "", review }) => ({ apiVersion, kind: review.kindName }))).then(
    (found) => findingsWith(new Map(wanted.map((one, index) => [one, found[index]])), context),
  );
}

/** `located` has an entry for each submission whose schema was looked for. */
function findingsWith(
  located: ReadonlyMap<Submission, FoundSchema | undefined>,
  context: AdmissionContext,
): CheckFinding[] {
  const conflictNote = conflictNotes(context.submissions.filter(({ review }) => review.kind === DEFINITION));
  return fieldErrorFindings(context, (submission) => {
    const definition = context.after.definitionOf(submission.review.kind);
    if (definition)
      return errorsAgainst(definition, submission, context.profile).map((error) =>
        withHelp(error, conflictNote(definition)),
      );
    const found = located.get(submission);
    return found
      ? errorsAgainstFound(found, submission, context.profile)
      : unknownKindErrors(submission, context, located.has(submission));
  });
}

function lacksSchema(submission: Submission, context: AdmissionContext): boolean {
  if (context.after.definitionOf(submission.review.kind) || submission.review.operation === "DELETE") return false;
  return unknownKindErrors(submission, context, false).some(({ level }) => level === "unchecked");
}

const versionFrom = memoized(versionFromJsonSchema, new WeakMap());

function errorsAgainstFound(
  { schema, origin }: FoundSchema,
  submission: Submission,
  profile: ServerProfile,
): FieldError[] {
  const version = versionFrom(schema);
  return [
    ...errorsOfUpdate(submission, version, version.schema, true, profile),
    ...unsupportedParts(submission.review.subject, version.schema),
  ].map((error) =>
    withHelp(error, `The schema is from ${origin}, and may be of another release than the cluster's CRD.`),
  );
}

function withHelp(error: FieldError, more: string | undefined): FieldError {
  if (more === undefined) return error;
  return { ...error, help: error.help === undefined ? more : `${error.help}\n${more}` };
}

function errorsAgainst(definition: JsonObject, submission: Submission, profile: ServerProfile): FieldError[] {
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
    ...errorsOfUpdate(
      submission,
      version,
      version.schema,
      stringAt(definition, "spec", "conversion", "strategy") === "Webhook",
      profile,
    ),
  ];
}

function apiVersionsText(versions: readonly Version[], kind: string): string {
  return versions.map(({ name }) => `${groupAndKind(kind).group}/${name}`).join(" or ");
}

/** Ignores an existing object whose values are not all known: a webhook may convert it, or a snapshot withhold some. */
function errorsOfUpdate(
  submission: Submission,
  version: Version,
  schema: Schema,
  mayBeConverted: boolean,
  profile: ServerProfile,
): FieldError[] {
  const { review, request } = submission;
  const existing = isPlain(submission)
    ? request.target && (submission.mutations?.existing ?? request.target)
    : submission.existing;
  const [withheld] = existing ? withheldPathsOf(existing) : [];
  const isKnown = !withheld && (!mayBeConverted || existing?.apiVersion === review.subject.apiVersion);
  const errors = resourceErrors(submission, isKnown ? existing : undefined, version, schema, profile);
  const message = "the snapshot withholds a Secret in the stored object, so this was not checked as an update";
  return withheld ? [...errors, { path: [], level: "unchecked", message }] : errors;
}

function unknownKindErrors(
  { review }: Submission,
  { after, listed }: AdmissionContext,
  wasSought: boolean,
): FieldError[] {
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
  // Gatekeeper makes the CRD of each template.
  const isConstraint =
    group === "constraints.gatekeeper.sh" &&
    after.list(TEMPLATE).some((template) => stringAt(template, "spec", "crd", "spec", "names", "kind") === kind);
  if (listed.has(DEFINITION) && listed.has(API_SERVICE) && !isExtension && !isConstraint)
    return [
      {
        path: ["kind"],
        message: `the cluster does not serve ${review.kind}; install its CustomResourceDefinition first`,
      },
    ];
  const fix =
    listed.size > 0 && !wasSought
      ? "the cluster gave no CustomResourceDefinition for it, so install that or add it to the input"
      : "add its CustomResourceDefinition to the input or to --cluster, or use --context";
  return [
    {
      path: ["kind"],
      level: "unchecked",
      cause: { unknown: "schema", subject: review.kind },
      message: `no schema is known for ${review.kind}, so its fields were not checked; ${wasSought ? "no schema location has it, so " : ""}${fix}`,
    },
  ];
}
