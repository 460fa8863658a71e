// The API requests that applying a submission makes, as the authorizer sees them.
import { stringAt } from "../../../support/json";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import type { Cluster } from "../../../kubernetes/cluster";
import type { Submission } from "../../context";
import type { Access, ScopedPermission } from "../../../apiserver/rbac/access";
import type { ResourcePermission } from "../../../apiserver/rbac/permissions";

export interface ApiRequest extends ScopedPermission {
  readonly permission: ResourcePermission;
}

export interface RequestPlan {
  /** "apply" reads the object, then creates or patches it. */
  readonly method: "apply" | "create" | "review";
  /** The namespace of the object. */
  readonly namespace: string | undefined;
  /** Every one of these requests must be allowed. */
  readonly requests: readonly ApiRequest[];
  /** Whether the resource's plural is a guess, because the kind's CRD was not given. */
  readonly isGuess: boolean;
}

/** These kinds, such as Binding and TokenReview, are never stored, so they can be created but not applied. */
const CREATE_ONLY = /^(Binding$|(authentication|authorization)\.k8s\.io\/)/;

export function requestPlanOf(submission: Submission, cluster: Cluster, access: Access): RequestPlan {
  const { review, existing } = submission;
  const { request, kind, subject } = review;
  const { group, plural, isKnown } = cluster.resourceOf(kind);
  const isReview = review.subjectPath.length > 0;
  const name = nonEmptyStringAt(request, "name") ?? nonEmptyStringAt(subject, "metadata", "name");
  const named = nonEmptyStringAt(request, "resource", "resource");
  const subresource = nonEmptyStringAt(request, "subResource");
  const target = {
    group: named === undefined ? group : (stringAt(request, "resource", "group") ?? ""),
    resource: [named ?? plural, subresource].filter((part) => part !== undefined).join("/"),
  };
  // A subresource's own kind, such as Scale, does not say which namespace its parent is in.
  const namespace =
    subresource === undefined ? submission.namespace : (nonEmptyStringAt(request, "namespace") ?? submission.namespace);

  const requestTo = (verb: string): ApiRequest => {
    // The authorizer sees only the URL. A create's URL has no name, and a Namespace's URL is in that namespace.
    const nameInUrl = verb === "create" && subresource === undefined ? undefined : name;
    return {
      permission: { verb, ...target, name: nameInUrl ?? "" },
      namespace: kind === "Namespace" ? nameInUrl : namespace,
    };
  };
  const plan = (method: RequestPlan["method"], ...verbs: string[]): RequestPlan => ({
    method,
    namespace,
    requests: verbs.map(requestTo),
    isGuess: !isKnown && named === undefined,
  });

  if (isReview) {
    // A patch reaches admission as an UPDATE too.
    if (review.operation === "UPDATE") return plan("review", access.allows(requestTo("patch")) ? "patch" : "update");
    return plan("review", review.operation === "DELETE" ? "delete" : "create");
  }
  if (name === undefined || CREATE_ONLY.test(kind)) return plan("create", "create");
  return existing ? plan("apply", "get", "patch") : plan("apply", "get", "create", "patch");
}
