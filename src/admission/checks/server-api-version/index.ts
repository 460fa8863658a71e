// Denies a built-in kind in an API group or version that the API server does not serve.
import { isBuiltInGroup, isMisspeltGroup, unservedError } from "../../../apiserver/openapi/api-versions";
import type { Cluster } from "../../../kubernetes/cluster";
import { groupOf, nonEmptyStringAt, type Review } from "../../../kubernetes/review";
import type { BuiltInCheck } from "../../context";
import { fieldErrorFindings } from "../../findings/field-errors";

export const apiVersions: BuiltInCheck = (context) =>
  fieldErrorFindings(context, ({ apiVersion, review }) => {
    if (apiVersion === undefined || isForSubresource(review)) return [];
    const group = groupOf(apiVersion);
    if (!isBuiltInGroup(group) && !isMisspeltGroup(group, review.kindName)) return [];
    const error = unservedError(apiVersion, review.kindName, context.profile);
    return error && !isAddedTo(context.after, apiVersion, review.kind) ? [error] : [];
  });

/** A subresource request carries a kind, such as Scale or PodExecOptions, that no manifest can have. */
function isForSubresource({ request, operation, kindName, subjectPath }: Review): boolean {
  if (operation === "CONNECT" || nonEmptyStringAt(request, "subResource") !== undefined) return true;
  return subjectPath.length > 0 && /^(Eviction|Scale|TokenRequest|\w+Options)$/.test(kindName);
}

/** Whether a CRD defines the kind, or an extension API server serves its version. */
function isAddedTo(cluster: Cluster, apiVersion: string, kind: string): boolean {
  const service = cluster.get("apiregistration.k8s.io/APIService", apiVersion.split("/").reverse().join("."));
  return cluster.definitionOf(kind) !== undefined || nonEmptyStringAt(service, "spec", "service", "name") !== undefined;
}
