// The requests that bring a submission into the cluster, as the authorizer sees them.
import { stringAt } from "../../../support/json";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import type { Cluster } from "../../../kubernetes/cluster";
import type { Submission } from "../../context";
import type { Access, Need } from "./access";
import type { ResourcePermission } from "./permissions";

export interface Request extends Need {
  readonly permission: ResourcePermission;
}

export interface Attempt {
  /** "apply" reads the object, then creates or patches it. */
  readonly method: "apply" | "create" | "review";
  /** The object's. */
  readonly namespace: string | undefined;
  /** Each must be allowed. */
  readonly requests: readonly Request[];
  /** The kind has no CRD at hand, so that its plural is a guess. */
  readonly isGuess: boolean;
}

/** These kinds are questions or orders. They are never stored, and so cannot be applied. */
const CREATE_ONLY = /^(Binding$|(authentication|authorization)\.k8s\.io\/)/;

export function attemptOf(submission: Submission, cluster: Cluster, access: Access): Attempt {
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
  // A subresource's own kind, such as Scale, says nothing of where its parent is.
  const namespace =
    subresource === undefined ? submission.namespace : (nonEmptyStringAt(request, "namespace") ?? submission.namespace);

  const requestTo = (verb: string): Request => {
    // The authorizer reads only the URL. That of a create has no name, and that of a Namespace is in the namespace.
    const nameInUrl = verb === "create" && subresource === undefined ? undefined : name;
    return {
      permission: { verb, ...target, name: nameInUrl ?? "" },
      namespace: kind === "Namespace" ? nameInUrl : namespace,
    };
  };
  const attempt = (method: Attempt["method"], ...verbs: string[]): Attempt => ({
    method,
    namespace,
    requests: verbs.map(requestTo),
    isGuess: !isKnown && named === undefined,
  });

  if (isReview) {
    // A patch reaches admission as an UPDATE too.
    if (review.operation === "UPDATE") return attempt("review", access.allows(requestTo("patch")) ? "patch" : "update");
    return attempt("review", review.operation === "DELETE" ? "delete" : "create");
  }
  if (name === undefined || CREATE_ONLY.test(kind)) return attempt("create", "create");
  return existing ? attempt("apply", "get", "patch") : attempt("apply", "get", "create", "patch");
}
