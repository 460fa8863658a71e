// Custom resources against their CRDs, and the CRDs themselves. See docs/reference/checks/server-custom-schema.md.
import { type JsonObject, stringAt, valueAt } from "../../../support/json";
import { groupAndKind } from "../../../kubernetes/kinds";
import type { BuiltInCheck, AdmissionContext, Submission } from "../../context";
import { fieldErrorFindings } from "../../findings/field-errors";
import { isBuiltInGroup, isMisspeltGroup } from "../../../apiserver/openapi/api-versions";
import { oneLine, type FieldError, problemAt, shown } from "../../../apiserver/field-error";
import { resourceProblems } from "./resource";
import { rivalryNotes } from "./conflicting-crds";
import { type Version, versionOf, versionsOf } from "../../../apiserver/crd/versions";

const DEFINITION = "apiextensions.k8s.io/CustomResourceDefinition";
const API_SERVICE = "apiregistration.k8s.io/APIService";

/** Holds each custom resource to its CRD, as the server does with strict field validation. */
export const customSchemas: BuiltInCheck = (deploy) => {
  const noteOn = rivalryNotes(deploy.submissions.filter(({ review }) => review.kind === DEFINITION));
  return fieldErrorFindings(deploy, (submission) => {
    const definition = deploy.after.definitionOf(submission.review.kind);
    if (!definition) return undefinedKindProblems(submission, deploy);
    return problemsUnder(definition, submission).map((problem) => withHelp(problem, noteOn(definition)));
  });
};

function withHelp(problem: FieldError, more: string | undefined): FieldError {
  if (more === undefined) return problem;
  return { ...problem, help: problem.help === undefined ? more : `${problem.help}\n${more}` };
}

function problemsUnder(definition: JsonObject, submission: Submission): FieldError[] {
  const { subject, kind } = submission.review;
  const apiVersion = stringAt(subject, "apiVersion");
  const version = versionOf(subject, definition);
  const served = versionsOf(definition).filter(({ isServed }) => isServed);
  if (apiVersion !== undefined && versionsOf(definition).length > 0 && !version?.isServed) {
    const fix = served.length === 0 ? "it serves no version at all" : `use ${namesOf(served, kind)}`;
    return [problemAt(["apiVersion"], `cannot be ${shown(apiVersion)}, which the CRD does not serve; ${fix}`)];
  }
  if (!version?.schema) {
    const message = `the CRD of ${kind} has no schema for this version, so its fields were not checked; give it one under spec.versions`;
    return [{ path: ["kind"], level: "unchecked", message }];
  }
  const current = served.filter(({ isDeprecated }) => !isDeprecated);
  const advice =
    version.deprecationWarning ??
    (current.length > 0 ? `use ${namesOf(current, kind)}` : "its CRD has no other version yet");
  const deprecation: FieldError = {
    ...problemAt(["apiVersion"], `${apiVersion ?? ""} is deprecated; ${oneLine(advice)}`),
    level: "warn",
  };
  return [
    ...(version.isDeprecated ? [deprecation] : []),
    ...resourceProblems(withComparableExisting(submission, definition), version, version.schema),
  ];
}

function namesOf(versions: readonly Version[], kind: string): string {
  return versions.map(({ name }) => `${groupAndKind(kind).group}/${name}`).join(" or ");
}

/** What a webhook would make of an object of another version is unknown. */
function withComparableExisting(
  submission: Submission,
  definition: JsonObject,
): Pick<Submission, "review" | "existing"> {
  const isConverted = stringAt(definition, "spec", "conversion", "strategy") === "Webhook";
  const isSameVersion = submission.existing?.apiVersion === submission.review.subject.apiVersion;
  return isConverted && !isSameVersion ? { review: submission.review, existing: undefined } : submission;
}

function undefinedKindProblems({ review }: Submission, { after, listed }: AdmissionContext): FieldError[] {
  const { group, kind } = groupAndKind(review.kind);
  if (isBuiltInGroup(group) || isMisspeltGroup(group, kind)) return [];
  const meant = after
    .list(DEFINITION)
    .filter((definition) => stringAt(definition, "spec", "group") === group)
    .map((definition) => stringAt(definition, "spec", "names", "kind"))
    .find((known) => known?.toLowerCase() === kind.toLowerCase());
  if (meant !== undefined) return [problemAt(["kind"], `cannot be ${shown(kind)}; it is spelt "${meant}"`)];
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
      message: `no schema is known for ${review.kind}, so its fields were not checked; ${fix}`,
    },
  ];
}
