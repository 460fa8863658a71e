// What the API server refuses of a built-in kind for its version and its shape. See docs/reference/checks/server-schema.md.
import { type JsonObject, stringAt } from "../../../support/json";
import { groupOf, type Review, nonEmptyStringAt } from "../../../kubernetes/review";
import { memoized } from "../../../support/memo";
import type { Cluster } from "../../../kubernetes/cluster";
import type { BuiltInCheck, CheckFinding, Submission } from "../../context";
import { isBuiltInGroup, isMisspeltGroup, unservedProblem } from "../../../apiserver/openapi/api-versions";
import { decodingProblems } from "../../../apiserver/openapi/decoding";
import { servedType } from "../../../apiserver/openapi/model";
import type { SchemaError } from "../../../apiserver/openapi/problem";
import { ruleProblems } from "../../../apiserver/openapi/rules";

export { isBuiltInGroup };

/** Denies a built-in kind in a group or a version that a stock server does not serve. */
export const apiVersions: BuiltInCheck = ({ submissions, after }) =>
  denials(submissions, (review) => {
    const apiVersion = apiVersionOf(review);
    if (apiVersion === undefined || isForSubresource(review)) return [];
    const group = groupOf(apiVersion);
    if (!isBuiltInGroup(group) && !isMisspeltGroup(group, review.kindName)) return [];
    const problem = unservedProblem(apiVersion, review.kindName);
    return problem && !isAddedTo(after, apiVersion, review.kind) ? [problem] : [];
  });

/** Denies what strict decoding refuses, a value outside its enum, and a required field that is missing. */
export const builtInSchemas: BuiltInCheck = ({ submissions }) => [
  ...denials(submissions, (review) => {
    const type = servedType(apiVersionOf(review) ?? "", review.kindName);
    return type === undefined ? [] : problemsAs(type)(review.subject);
  }),
  ...submissions.flatMap(podTemplateRemarks),
];

/** An object that several overlays or releases are checked with is walked once. */
const problemsAs = memoized((type: string) =>
  memoized((object: JsonObject) => [...decodingProblems(object, type), ...ruleProblems(object, type)], new WeakMap()),
);

/** The policies that hold a Pod's field rules match Pods and workloads, and a PodTemplate is neither. */
function podTemplateRemarks(submission: Submission): CheckFinding[] {
  const { kind, subjectPath } = submission.review;
  if (kind !== "PodTemplate" || subjectPath.length > 0) return [];
  const message =
    "the Pod in a PodTemplate was held to its schema, but not to a Pod's other rules; check it as a Pod too";
  return [{ submission, level: "unchecked", path: ["template"], message }];
}

function denials(submissions: readonly Submission[], problemsOf: (review: Review) => SchemaError[]): CheckFinding[] {
  return submissions
    .filter(({ review }) => review.operation !== "DELETE")
    .flatMap((submission) =>
      problemsOf(submission.review).map((problem): CheckFinding => ({ submission, level: "deny", ...problem })),
    );
}

/** The object in an AdmissionReview may leave its version to the request. */
function apiVersionOf({ subject, request }: Review): string | undefined {
  const [group, version] = [nonEmptyStringAt(request, "kind", "group"), nonEmptyStringAt(request, "kind", "version")];
  const requested = group === undefined || version === undefined ? version : `${group}/${version}`;
  return stringAt(subject, "apiVersion") ?? requested;
}

/** Such a request carries a kind, such as Scale or PodExecOptions, that no manifest can have. */
function isForSubresource({ request, operation, kindName, subjectPath }: Review): boolean {
  if (operation === "CONNECT" || nonEmptyStringAt(request, "subResource") !== undefined) return true;
  return subjectPath.length > 0 && /^(Eviction|Scale|TokenRequest|\w+Options)$/.test(kindName);
}

/** Whether a CRD defines the kind, or an extension API server serves its version. */
function isAddedTo(cluster: Cluster, apiVersion: string, kind: string): boolean {
  const service = cluster.get("apiregistration.k8s.io/APIService", apiVersion.split("/").reverse().join("."));
  return cluster.definitionOf(kind) !== undefined || nonEmptyStringAt(service, "spec", "service", "name") !== undefined;
}
